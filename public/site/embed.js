// <nile-exercise>: the tutor in a frame, on any page. See docs/embedding.md.
// This is no module, so that another site can load it without CORS headers.

(() => {
  if (customElements.get("nile-exercise")) return;

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const TUTOR = new URL("index.html", script.src);
  /** The attributes that are also the names in a link. */
  const SETTINGS = [
    ...["regex", "grammar", "set", "dfa", "nfa", "pda"],
    ...["alphabet", "meaning", "solution", "heading", "answer", "converse", "course", "hints"],
  ];
  const GLOBAL = /^(id|class|style|title|hidden|slot|dir|role|tabindex|(data-|aria-|on).+)$/;
  const STYLE = `
    :host(:not([hidden])) { display: block !important; height: auto !important; }
    :host { margin-block: 1em; }
    iframe {
      all: initial; display: block; box-sizing: content-box; width: calc(100% - 2px);
      height: 26rem; max-height: inherit; border: 1px solid #8886; border-radius: 8px;
    }`;

  /**
   * As public/packing.js does it.
   * @param {Blob} file
   */
  async function pack(file) {
    const stream = file.stream().pipeThrough(new CompressionStream("deflate-raw"));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  }

  class NileExercise extends HTMLElement {
    static observedAttributes = [...SETTINGS, "exercise", "src", "lang", "theme"];

    #root = this.attachShadow({ mode: "open" });
    #frame = document.createElement("iframe");
    #isSeen = false;
    #loads = 0;
    #sight = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        this.#sight.disconnect();
        this.#isSeen = true;
        this.#load();
      },
      { rootMargin: "200px" },
    );

    constructor() {
      super();
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLE);
      this.#root.adoptedStyleSheets = [sheet];
      this.#frame.allow = "clipboard-write";
      this.#frame.title = "Nile";
    }

    connectedCallback() {
      this.#root.replaceChildren(this.#frame);
      window.addEventListener("message", this.#receive);
      this.#sight.observe(this);
      // With a misspelt "regex", the element would show the bundled course without a word.
      for (const name of this.getAttributeNames()) {
        if (NileExercise.observedAttributes.includes(name) || GLOBAL.test(name)) continue;
        console.warn(`<nile-exercise> has no attribute “${name}”.`);
      }
    }

    disconnectedCallback() {
      window.removeEventListener("message", this.#receive);
      this.#sight.disconnect();
      this.#isSeen = false;
    }

    attributeChangedCallback() {
      if (this.#isSeen) this.#load();
    }

    /** @param {MessageEvent} event */
    #receive = (event) => {
      if (event.source !== this.#frame.contentWindow) return;
      // In a sandbox, the frame has no origin.
      if (event.origin !== TUTOR.origin && event.origin !== "null") return;
      const { type, ...detail } = event.data ?? {};
      if (type === "nile-size") this.#frame.style.height = `${Number(detail.height)}px`;
      if (type === "nile-result") {
        this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
      }
    };

    async #load() {
      const load = ++this.#loads;
      const lang = this.closest("[lang]")?.getAttribute("lang") ?? "";
      const isGerman = lang.startsWith("de");
      const content = await this.#address(lang).catch((error) => {
        const text = isGerman ? "Der Kurs ließ sich nicht laden" : "The course could not be loaded";
        const note = document.createElement("p");
        note.textContent = `${text}: ${this.getAttribute("src")} (${error.message})`;
        return note;
      });
      if (load !== this.#loads) return;
      if (content instanceof Node) return this.#root.replaceChildren(content);
      if (!this.#frame.isConnected) this.#root.replaceChildren(this.#frame);
      const kind = isGerman ? "Aufgabe zu formalen Sprachen" : "Exercise on formal languages";
      const name = this.getAttribute("heading") ?? this.getAttribute("exercise");
      this.#frame.title = name ? `${kind}: ${name}` : kind;
      // Setting src would add a step to the host page's history.
      this.#frame.contentWindow?.location.replace(content);
    }

    /** @param {string} lang */
    async #address(lang) {
      const settings = new Map(SETTINGS.map((name) => [name, this.getAttribute(name)]));
      settings.set("lang", lang || null).set("theme", this.getAttribute("theme") ?? this.#theme());
      const src = this.getAttribute("src");
      if (src) {
        const response = await fetch(src);
        if (!response.ok) throw new Error(`HTTP ${response.status}`);
        settings.set("course", await pack(await response.blob()));
      }
      const id = this.getAttribute("exercise");
      // Without an id, a course comes with the ways from one exercise to the next.
      const screen = id ? `/${encodeURIComponent(id)}?v=1&embed` : "?v=1&embed=course";
      let address = `${TUTOR}#exercise${screen}`;
      for (const [name, value] of settings) {
        if (value !== null) address += `&${name}=${encodeURIComponent(value)}`;
      }
      return address;
    }

    /** A page with light text is a dark one. */
    #theme() {
      const colour = /^rgba?\((\d+), (\d+), (\d+)/.exec(getComputedStyle(this).color) ?? [];
      const lightness = colour.slice(1).reduce((sum, part) => sum + Number(part) / 3, 0);
      return lightness > 140 ? "dark" : "light";
    }
  }

  customElements.define("nile-exercise", NileExercise);
})();
