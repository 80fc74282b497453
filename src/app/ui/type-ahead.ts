const EDITING_KEYS = ['Enter', 'Escape', 'Backspace'];

function replay({ key, keyCode }: KeyboardEvent): void {
  const target = document.activeElement ?? document.body;
  const field = target instanceof HTMLInputElement && target.type === 'text' ? target : null;
  const copy = new KeyboardEvent('keydown', { key, keyCode, bubbles: true, cancelable: true });
  if (!target.dispatchEvent(copy) || !field || field.readOnly) return;
  if (key === 'Enter') return field.form?.requestSubmit();
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  if (key === 'Backspace') field.setRangeText('', Math.max(0, Math.min(start, end - 1)), end);
  else if (key.length === 1) field.setRangeText(key, start, end, 'end');
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

/**
 * Keeps what is typed while a dialog is on its way, which would otherwise run as shortcuts. The
 * function that it returns ends this, and with `deliver` types the keys where the focus is by then.
 */
export function holdKeys(): (deliver: boolean) => void {
  const held: KeyboardEvent[] = [];
  const hold = (event: KeyboardEvent): void => {
    const typed = event.key.length === 1 || EDITING_KEYS.includes(event.key);
    if (!typed || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) held.push(event);
  };
  addEventListener('keydown', hold, true);
  return (deliver) => {
    removeEventListener('keydown', hold, true);
    if (deliver) held.forEach(replay);
  };
}
