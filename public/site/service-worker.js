// Keeps the site for use offline. app/bundle.js fills in the build.
//
// Builds never mix: a page names only the assets of its own build, whose folder is named after
// their hash, and a build's cache is removed only once no tab of an older build is open.

/** @type {{ folder: string, student: string[], instructor: string[] }} */
const BUILD = JSON.parse("@build@");
/** On a network that neither answers nor fails, the kept copy is used after this long. */
const PATIENCE_MS = 3000;

/** @typedef {MessageEvent & { request: Request, waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void }} WorkerEvent */
/** @type {{ registration: { scope: string }, clients: { claim(): Promise<void> }, addEventListener(type: string, listener: (event: WorkerEvent) => void): void }} */
const worker = /** @type {never} */ (self);

/** Several sites can share an origin, and with it the caches. */
const SITE = worker.registration.scope;
const CACHE = `${SITE} ${BUILD.folder}`;

/**
 * Keeps all of the files, or none.
 * @param {string[]} files
 */
async function keep(files) {
  const cache = await caches.open(CACHE);
  const download = async (/** @type {string} */ file) => {
    const kept = await cache.match(file);
    const isAsset = file.startsWith(BUILD.folder);
    const response = kept ?? (await fetch(file, { cache: isAsset ? "default" : "no-cache" }));
    const body = await response.blob();
    const isOfThisBuild = !file.endsWith(".html") || (await body.text()).includes(BUILD.folder);
    if (!response.ok || !isOfThisBuild) throw new Error(`${file} is not of ${BUILD.folder}`);
    return new Response(body, { headers: { "content-type": body.type } });
  };
  const responses = await Promise.all(files.map(download));
  await Promise.all(responses.map((response, place) => cache.put(files[place], response)));
}

async function forgetOtherBuilds() {
  const names = await caches.keys();
  const others = names.filter((name) => name.startsWith(`${SITE} `) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} file
 */
async function freshOrKept(request, file) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(file);
  const fresh = fetch(new Request(request, { cache: "no-cache" })).then((response) => {
    // An instructor can replace the course without a new build.
    if (response.ok && file === "course.json") cache.put(file, response.clone()).catch(() => {});
    return kept && response.status >= 500 ? kept : response;
  });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

worker.addEventListener("install", (event) => event.waitUntil(keep(BUILD.student)));

worker.addEventListener("activate", (event) => {
  event.waitUntil(forgetOtherBuilds().then(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
  if (event.data === "instructor") event.waitUntil(keep(BUILD.instructor));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SITE)) return;
  const file = request.url.slice(SITE.length).replace(/[?#].*/, "") || "index.html";
  if (/^assets-\w+\//.test(file)) {
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
  } else if (BUILD.student.includes(file) || BUILD.instructor.includes(file)) {
    event.respondWith(freshOrKept(request, file));
  }
});
