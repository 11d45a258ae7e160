// What the build wrote into the page: the release, and where each on-demand file is.
export const site = JSON.parse(document.getElementById("site").textContent);
