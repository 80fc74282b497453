/** Shows the pattern in its `pattern` attribute, in a frame that holds the embedded app. */
class LifeBoard extends HTMLElement {
  connectedCallback(): void {
    if (this.shadowRoot) return;
    const pattern = encodeURIComponent(this.getAttribute('pattern') ?? '');
    const frame = document.createElement('iframe');
    frame.title = 'Game of Life';
    frame.loading = 'lazy';
    frame.src = new URL(`./?embed#pattern=${pattern}`, import.meta.url).href;
    this.attachShadow({ mode: 'open' }).append(frame);
  }
}

customElements.define('life-board', LifeBoard);
