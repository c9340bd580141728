const list = document.querySelector("main");
const rows = [...list.children];
const [words, verdict, shown] = ["words", "verdict", "shown"].map((id) => document.getElementById(id));
const buttons = [...document.querySelectorAll(".headings button")];
const texts = rows.map((row) => row.textContent.toLowerCase());
const { compare } = new Intl.Collator("en", { numeric: true });

function filter() {
  const wanted = words.value.toLowerCase().split(/\s+/);
  rows.forEach((row, index) => {
    const hasVerdict = !verdict.value || row.dataset.verdict === verdict.value;
    row.hidden = !hasVerdict || !wanted.every((word) => texts[index].includes(word));
  });
  shown.textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
}

function sort(button, column) {
  const cell = (row) => row.firstElementChild.children[column].textContent;
  const isCount = rows.every((row) => /^(\d+|\?)$/.test(cell(row)));
  const order = -button.dataset.order || (isCount ? -1 : 1);
  buttons.forEach((each) => delete each.dataset.order);
  button.dataset.order = order;
  list.append(...[...rows].sort((a, b) => order * compare(cell(a), cell(b))));
}

words.addEventListener("input", filter);
verdict.addEventListener("change", filter);
buttons.forEach((button, column) => button.addEventListener("click", () => sort(button, column)));
filter();
