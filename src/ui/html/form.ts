import { steer } from './steering';
import './form.css';

function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  text = '',
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
}

/** A message with real fields, for what a canvas cannot do: paste, copy and open a file. */
export class Form {
  private readonly dialog = document.createElement('dialog');
  private readonly form = add(this.dialog, 'form');
  private readonly status = document.createElement('p');

  constructor(title: string) {
    this.dialog.className = 'message form';
    this.dialog.setAttribute('aria-label', title);
    this.status.setAttribute('role', 'status');
    add(this.form, 'h2', title);
  }

  get isOpen(): boolean {
    return this.dialog.open;
  }

  paragraph(text: string): void {
    add(this.form, 'p', text);
  }

  /** With a value, it is only for reading and copying. */
  field(name: string, label: string, value?: string): HTMLInputElement {
    const field = add(add(this.form, 'label', label), 'input');
    return Object.assign(field, {
      name,
      value: value ?? '',
      readOnly: value !== undefined,
      autocomplete: 'off',
      spellcheck: false,
    });
  }

  file(name: string, label: string, accept: string, onFile: (file: File) => void): void {
    const holder = Object.assign(add(this.form, 'label', label), { className: 'file' });
    const field = Object.assign(add(holder, 'input'), { type: 'file', name, accept });
    field.addEventListener('change', () => {
      const file = field.files?.[0];
      if (file) onFile(file);
      // So that the same file, once mended, can be picked again.
      field.value = '';
    });
  }

  button(name: string, label: string, onPress: () => void): HTMLButtonElement {
    const button = Object.assign(add(this.form, 'button', label), { type: 'button', name });
    button.addEventListener('click', onPress);
    return button;
  }

  /** The button that Enter presses. */
  submit(name: string, label: string, onSubmit: () => void): void {
    add(this.form, 'button', label).name = name;
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      onSubmit();
    });
  }

  tell(news: string): void {
    Object.assign(this.status, { textContent: news, className: '' });
  }

  refuse(reason: string): void {
    Object.assign(this.status, { textContent: reason, className: 'refused' });
  }

  open(closeLabel: string): void {
    const { dialog } = this;
    this.button('close', closeLabel, () => this.close());
    this.form.append(this.status);
    const stopListening = steer(dialog, () => this.close());
    dialog.addEventListener('close', () => {
      stopListening();
      dialog.remove();
    });
    document.body.appendChild(dialog).showModal();
  }

  close(): void {
    this.dialog.close();
  }
}
