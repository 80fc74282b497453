import { Directive, ElementRef, inject } from '@angular/core';

const CARD = 'lw-library-card';

/** The arrow keys go from card to card as they lie on the screen, and down from the search field. */
@Directive({ host: { '(keydown)': 'keydown($event)' } })
export class CardKeys {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  protected keydown(event: KeyboardEvent): void {
    if (!event.key.startsWith('Arrow') || event.altKey || event.ctrlKey || event.metaKey) return;
    const target = event.target as Element;
    const cards = [...this.host.querySelectorAll(CARD)];
    const field = this.host.querySelector('input');
    const card = target.closest(CARD);
    if (!card && !(target === field && event.key === 'ArrowDown')) return;
    event.preventDefault();
    const next = card ? neighbourOf(card, cards, event.key) : cards[0];
    if (next) next.querySelector('button')?.focus();
    else if (event.key === 'ArrowUp') field?.focus();
  }
}

function neighbourOf(card: Element, cards: Element[], key: string): Element | undefined {
  if (key === 'ArrowRight') return cards[cards.indexOf(card) + 1];
  if (key === 'ArrowLeft') return cards[cards.indexOf(card) - 1];
  const from = card.getBoundingClientRect();
  const ways = cards.map((other) => {
    const to = other.getBoundingClientRect();
    const gap = key === 'ArrowDown' ? to.top - from.bottom : from.top - to.bottom;
    return { other, gap: Math.round(gap), aside: Math.abs(to.left - from.left) };
  });
  return ways.filter(({ gap }) => gap >= 0).sort((a, b) => a.gap - b.gap || a.aside - b.aside)[0]
    ?.other;
}
