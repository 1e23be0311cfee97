// The build writes words.js from game/web/words.py: for each language, the words by their keys.

declare const words: Record<string, Record<string, string>>;
export default words;
