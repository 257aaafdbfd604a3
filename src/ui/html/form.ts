import { button, element, field, filePicker, paragraph, row, type ButtonOptions, type Part } from './parts';
import { Sheet } from './sheet';

/** A small sheet that is filled once, for what a canvas cannot do: type, paste, copy and open a file. */
export class Form {
  private readonly body: Part[] = [];
  private readonly foot: HTMLElement[] = [];
  private readonly status = paragraph('');
  private firstId: string | undefined;
  private sheet: Sheet | undefined;

  constructor(private readonly title: string) {
    this.status.setAttribute('role', 'status');
  }

  get isOpen(): boolean {
    return this.sheet?.isOpen ?? false;
  }

  paragraph(text: string): void {
    this.body.push(paragraph(text));
  }

  /** With a value, it is only for reading and copying. */
  field(id: string, label: string, value?: string): HTMLInputElement {
    const made = Object.assign(field({ id, spoken: label, value: value ?? '' }), { readOnly: value !== undefined });
    made.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.isComposing || made.readOnly) return;
      event.stopPropagation();
      event.preventDefault();
      this.foot.at(-1)?.click();
    });
    this.body.push(element('label', 'stack', label, made));
    this.firstId ??= id;
    return made;
  }

  file(id: string, label: string, onFile: (...files: [File, ...File[]]) => void, takesAny = false): void {
    this.foot.push(filePicker({ id, label, skin: 'go', takesAny, onFile }));
    this.firstId ??= id;
  }

  /** In a row, under what was added last. */
  buttons(...buttons: ButtonOptions[]): void {
    this.body.push(row(...buttons.map((options) => button(options))));
  }

  /** The button that Enter presses. */
  submit(id: string, label: string, onPress: () => void): void {
    this.foot.push(button({ id, label, skin: 'go', onPress }));
  }

  tell(news: string): void {
    Object.assign(this.status, { textContent: news, className: 'good' });
  }

  refuse(reason: string): void {
    Object.assign(this.status, { textContent: reason, className: 'refused' });
  }

  open(): void {
    const contents = { title: this.title, body: this.body, foot: [this.status, ...this.foot] };
    this.sheet = new Sheet({ id: 'form', size: 'small', focus: this.firstId }, () => contents);
  }

  close(): void {
    this.sheet?.close();
  }
}
