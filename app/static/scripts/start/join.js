// Going Back to an invite asks the server for it again, which withdraws the request made from it.
"use strict";

history.replaceState(null, "", `/join/${document.querySelector("[name=invite]").value}`); // it may have come by a POST
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
