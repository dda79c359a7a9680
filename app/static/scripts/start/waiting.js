// A returning player's page: asks until the judge has answered.
"use strict";

(async () => {
  const ASK_MS = 1000;
  for (;;) {
    const answer = await fetch("/returning", { method: "POST" }).catch(() => null);
    if (answer?.status === 200) return location.replace((await answer.json()).table);
    if ([403, 404].includes(answer?.status)) return location.replace("/returning"); // which says why
    await new Promise((resolve) => setTimeout(resolve, ASK_MS));
  }
})();
