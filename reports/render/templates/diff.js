// Aligns two answers line by line, whatever their layout. It knows nothing of the page.
"use strict";

const diff = (() => {
  const MAX_INDENT = 30;
  const MAX_WORD_PAIRS = 250_000;
  const DOCUMENT = /(?:^[ \t]*|[:：] |```\w* ?)(?=<[?!A-Za-z]|\{\s*["}]|\[\s*["{[\d])/m;
  const JSON_PART = /"(?:[^"\\\n]|\\.)*"?|[{}[\],:]|[^\s"{}[\],:]+/g;
  const XML_PART = /<!--[^]*?(?:-->|$)|<(?:[^<>"']|"[^"<]*"|'[^'<]*')*>|<?[^<]*/g;
  const WORD = /\p{Script=Han}|[A-Za-z\dÀ-ɏ_]+|\s+|[^]/gu;

  // `key` is what must be equal, and `head` what two versions of one line have in common.
  function line(depth, text, key = text) {
    const head = key.match(/^(?:"[^"]*":|<\/?[\w:.-]+)/)?.[0] ?? key;
    return { text: "  ".repeat(Math.min(Math.max(depth, 0), MAX_INDENT)) + text, key, head };
  }

  function plainLines(text) {
    const lines = text.split("\n").filter((each) => each.trim() && !/^\s*```\w*\s*$/.test(each));
    const indentOf = (each) => each.length - each.trimStart().length;
    // In a program the depth of a line counts, though not how wide one step is.
    const isProgram = /^def \w+\(/m.test(text);
    const open = [];
    return lines.map((each) => {
      while (open.length && open.at(-1) >= indentOf(each)) open.pop();
      const depth = open.push(indentOf(each)) - 1;
      return line(depth, each.trim(), (isProgram ? " ".repeat(depth) : "") + each.trim());
    });
  }

  function jsonLines(text) {
    const lines = [];
    let depth = 0;
    let open = "";
    const end = () => {
      if (open) lines.push(line(depth, open, open.replace(/,$/, "")));
      open = "";
    };
    for (const { 0: part, index } of text.matchAll(JSON_PART)) {
      if (part === "}" || part === "]") {
        end();
        depth -= 1;
      }
      open += part === ":" ? ": " : /\w$/.test(open) && /^\w/.test(part) ? ` ${part}` : part;
      if ("{[,".includes(part) || depth <= 0) end();
      if (part === "{" || part === "[") depth += 1;
      if (depth <= 0) return [lines, text.slice(index + part.length)];
    }
    end();
    return [lines, ""];
  }

  function xmlLines(text) {
    const end = text.lastIndexOf(">") + 1;
    const parts = (text.slice(0, end).match(XML_PART) ?? []).map((part) => part.trim()).filter(Boolean);
    const tidy = (tag) =>
      tag.replace(/"[^"]*"|'[^']*'|\s+/g, (part, at) =>
        /\S/.test(part) ? part : /[/?>=]/.test(tag[at + part.length]) || tag[at - 1] === "=" ? "" : " ",
      );
    const closes = (part) => part?.startsWith("</");
    const lines = [];
    let depth = 0;
    for (let at = 0; at < parts.length; at++) {
      const part = parts[at];
      if (!/^<[^!]/.test(part)) {
        for (const own of plainLines(part)) lines.push(line(depth, own.key));
      } else if (closes(part)) lines.push(line(--depth, tidy(part)));
      else if (/[/?]>$/.test(part)) lines.push(line(depth, tidy(part)));
      else if (closes(parts[at + 2]) && /^[^<\n]+$/.test(parts[at + 1])) {
        lines.push(line(depth, tidy(part) + parts[++at] + tidy(parts[++at])));
      } else lines.push(line(depth++, tidy(part)));
    }
    return [lines, text.slice(end)];
  }

  function linesOf(answer) {
    const found = /^def \w+\(/m.test(answer) ? null : DOCUMENT.exec(answer);
    if (!found) return plainLines(answer);
    const start = found.index + found[0].length;
    const [lines, rest] = (answer[start] === "<" ? xmlLines : jsonLines)(answer.slice(start));
    return plainLines(answer.slice(0, start)).concat(lines, plainLines(rest));
  }

  // Returns the positions of a longest common subsequence. It keeps one bit for each pair.
  function common(left, right) {
    let [first, n, m] = [0, left.length, right.length];
    const pairs = [];
    const tail = [];
    while (first < n && first < m && left[first] === right[first]) pairs.push([first, first++]);
    while (n > first && m > first && left[n - 1] === right[m - 1]) tail.push([--n, --m]);
    const ids = new Map();
    const idOf = (key) => ids.get(key) ?? ids.set(key, ids.size).get(key);
    const a = Int32Array.from(left.slice(first, n), idOf);
    const b = Int32Array.from(right.slice(first, m), idOf);
    const width = b.length;
    const skipsLeft = new Uint8Array(((a.length * width) >> 3) + 1);
    const lengths = new Int32Array(width + 1);
    for (let i = a.length - 1; i >= 0; i--) {
      for (let j = width - 1, diagonal = 0; j >= 0; j--) {
        const below = lengths[j];
        if (a[i] === b[j]) lengths[j] = diagonal + 1;
        else if (below >= lengths[j + 1]) skipsLeft[(i * width + j) >> 3] |= 1 << ((i * width + j) & 7);
        else lengths[j] = lengths[j + 1];
        diagonal = below;
      }
    }
    for (let i = 0, j = 0; i < a.length && j < width; ) {
      if (a[i] === b[j]) pairs.push([first + i++, first + j++]);
      else if (skipsLeft[(i * width + j) >> 3] & (1 << ((i * width + j) & 7))) i++;
      else j++;
    }
    return pairs.concat(tail.reverse());
  }

  // Pairs equal lines, between them lines with the same key or tag, and the rest in their order.
  function aligned(left, right, [by, ...finer] = ["key", "head"], rows = []) {
    if (!by || !left.length || !right.length) {
      for (let at = 0; at < Math.max(left.length, right.length); at++) rows.push([left[at], right[at]]);
      return rows;
    }
    let [i, j] = [0, 0];
    for (const [a, b] of common(left.map((each) => each[by]), right.map((each) => each[by]))) {
      aligned(left.slice(i, a), right.slice(j, b), finer, rows);
      rows.push([left[a], right[b]]);
      [i, j] = [a + 1, b + 1];
    }
    return aligned(left.slice(i), right.slice(j), finer, rows);
  }

  // Returns for each of two lines its pieces, as [text, whether it differs].
  function pieces(left, right) {
    const sides = [left, right].map((text) => text.match(WORD) ?? []);
    const pairs = sides[0].length * sides[1].length > MAX_WORD_PAIRS ? [] : common(...sides);
    return sides.map((words, side) => {
      const kept = new Set(pairs.map((pair) => pair[side]));
      const found = [];
      words.forEach((word, at) => {
        const differs = !kept.has(at) && (at > 0 || /\S/.test(word));
        if (found.at(-1)?.[1] === differs) found.at(-1)[0] += word;
        else found.push([word, differs]);
      });
      return found;
    });
  }

  return { linesOf, aligned, pieces };
})();
