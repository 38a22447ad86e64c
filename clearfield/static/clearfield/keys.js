// What a key stands for, on any keyboard layout.

// An input method, as for Chinese or Japanese, calls every key "Process".
const isOtherScript = (key) => key == "Process" || /^[^\0-\x7f\p{Script=Latin}]+$/u.test(key);

// The key's letter in lower case, or "" for any other key.
// A Latin layout goes by the letter, wherever it has put it. Any other goes by the key's place.
export function letterOf({ key = "", code = "" }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return isOtherScript(key) && code.startsWith("Key") ? code[3].toLowerCase() : "";
}

// Latin, Arabic or East Asian. A layout that has none, such as Hindi's, goes by the key's place.
export const isQuestionMark = ({ key = "", code, shiftKey }) =>
  /^[?\u061f\uff1f]$/.test(key) || (isOtherScript(key) && code == "Slash" && shiftKey);
