// Shows one of the notices in index.html if this browser cannot run the site, and then src/main.ts
// does not start. Every browser must understand this file, so it has only the syntax of ES5.
(function () {
  function isNewEnough() {
    // The unit `lh` came with Chrome 109, and `toSorted` with Firefox 115. The site needs older
    // features of theirs too, which are harder to test. Compression came with Safari 16.4.
    return window.CompressionStream && (CSS.supports("height", "1lh") || [].toSorted);
  }

  var lack = !isNewEnough() ? "too-old" : !window.WebAssembly ? "no-webassembly" : "";
  if (!lack) return;
  document.documentElement.setAttribute("data-lack", lack);
  document.getElementById(lack).style.display = "block";
})();
