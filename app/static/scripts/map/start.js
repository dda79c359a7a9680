// Loaded last, when all the tools are there.
"use strict";

gestures.use("move");
