import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { FileIntake } from './file-intake';

/** A file dropped or pasted anywhere opens, since the browser would otherwise leave the page. */
@Component({
  selector: 'lw-drop-zone',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    '(document:dragover)': 'dragOver($event)',
    '(document:dragleave)': 'dropping.set(false)',
    '(document:drop)': 'open($event, $event.dataTransfer)',
    '(document:paste)': 'open($event, $event.clipboardData)',
  },
  template: `
    @if (dropping()) {
      <div>Drop the file to open it</div>
    }
  `,
  styles: `
    div {
      position: absolute;
      inset: 8px;
      display: grid;
      place-items: center;
      border: 2px dashed var(--mat-sys-primary);
      border-radius: 16px;
      background: color-mix(in srgb, var(--mat-sys-surface) 88%, transparent);
      font: var(--mat-sys-title-large);
      pointer-events: none;
    }
  `,
})
export class DropZone {
  private readonly intake = inject(FileIntake);
  protected readonly dropping = signal(false);

  protected dragOver(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.dropping.set(true);
  }

  protected open(event: Event, data: DataTransfer | null): void {
    this.dropping.set(false);
    const files = [...(data?.files ?? [])];
    // Office programs put a picture of copied text on the clipboard too.
    const isText = event.type === 'paste' && files[0]?.type.startsWith('image/');
    if (files.length === 0 || isText) return;
    event.preventDefault();
    void this.intake.open(files);
  }
}
