const LETTER_DELAY_MS = 15;

const sleep = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

function addLine(): HTMLParagraphElement {
  return document.body.appendChild(document.createElement("p"));
}

/** Types the text out, a letter at a time. */
export async function say(text: string): Promise<void> {
  const line = addLine();
  for (const letter of text) {
    line.textContent += letter;
    await sleep(LETTER_DELAY_MS);
  }
}

/** Shows a button for each option, and waits until one is pressed. */
export function choose<Option extends string | number>(options: readonly Option[]): Promise<Option> {
  const line = addLine();
  return new Promise((resolve) => {
    for (const option of options) {
      const button = document.createElement("button");
      button.textContent = `${option}`;
      button.addEventListener("click", () => {
        line.textContent = `> ${option}`;
        resolve(option);
      });
      line.append(button);
    }
  });
}
