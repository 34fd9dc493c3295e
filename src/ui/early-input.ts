// On a slow link, the prerendered controls can be used before the script arrives.

type Control = HTMLInputElement | HTMLSelectElement;

function wasChanged(control: Control): boolean {
  if (control instanceof HTMLSelectElement) {
    return [...control.options].some((option) => option.defaultSelected && !option.selected);
  }
  if (control.type === 'radio') return control.checked && !control.defaultChecked;
  if (control.type === 'checkbox') return control.checked !== control.defaultChecked;
  return control.type !== 'file' && control.value !== control.defaultValue;
}

/** Each handler must see what the one before it did. */
const rendered = (): Promise<unknown> => new Promise((done) => setTimeout(done));

/** Call it before hydrating, and its result after: the figures then match the controls. */
export function noteEarlyInput(clicked: readonly Element[]): () => Promise<void> {
  const changes = [...document.querySelectorAll<Control>('input, select')]
    .filter(wasChanged)
    .map((control) => ({ control, value: control.value }));
  const buttons = [...new Set(clicked.flatMap((target) => target.closest('button') ?? []))];
  return async () => {
    for (const { control, value } of changes) {
      control.value = value;
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
      await rendered();
    }
    for (const button of buttons) {
      button.click();
      await rendered();
    }
  };
}
