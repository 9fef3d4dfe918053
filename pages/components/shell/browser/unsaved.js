// Answers wait here until the server has confirmed them, through a change of page or a reload.
const unsaved = {
  all: () => JSON.parse(sessionStorage.getItem("norlex unsaved") ?? "[]"),
  set: (answers) => sessionStorage.setItem("norlex unsaved", JSON.stringify(answers)),
  add: (answer) => unsaved.set([...unsaved.all(), answer]),
  confirm: (ids) => unsaved.set(unsaved.all().filter((answer) => !ids.includes(answer.id))),
}
