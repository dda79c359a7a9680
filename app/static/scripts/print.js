// The Print button of a printable page.
"use strict";

document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());
