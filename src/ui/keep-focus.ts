/** A control that its own click removes takes the focus with it; the view then gets the focus. */
export function keepFocusInView(): void {
  function refocus(clicked: Node): void {
    const view = document.getElementById('view');
    if (!view || clicked.isConnected || document.activeElement !== document.body) return;
    view.tabIndex = -1;
    view.focus({ preventScroll: true });
  }
  document.addEventListener('click', ({ target }) => setTimeout(refocus, 0, target), true);
}
