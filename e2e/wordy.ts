/** Two right answers to R3 that the translator only guesses at. */
export const WORDY = {
  en: "It has to contain aaa somewhere, wherever in the wilderness that happens to be",
  de: "Irgendwo im Wort muss aaa stehen, und zwar ganz gleich, in welchem Winkel das passiert",
};

/** The built-in translator has not even a guess. */
export const LOST = "Somewhere the wibbles zorp";
