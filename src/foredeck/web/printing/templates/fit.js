// Type was sized by estimate. This computer's fonts may be wider, so whatever still overflows is made smaller.

const spills = (element) => element.scrollHeight > element.clientHeight + 1;
const overflows = (face) => [...face.querySelectorAll(".frame, .card-text")].some(spills);

function fit() {
  let faces = [...document.querySelectorAll(".face")];
  for (let tries = 0; tries < 40 && faces.length; tries++) {
    faces = faces.filter(overflows);
    for (const { style } of faces) {
      for (const size of ["--text", "--name", "--small-print"]) style.setProperty(size, style.getPropertyValue(size) * 0.96);
    }
  }
}

document.fonts.ready.then(fit);
addEventListener("beforeprint", fit);
