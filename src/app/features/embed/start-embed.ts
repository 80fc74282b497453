import { inject } from '@angular/core';
import { ActiveBoard } from '../../board/board';
import { linkCommand } from '../../board/links';
import { Settings } from '../../core/settings/settings';
import { Slots } from '../../core/slots';
import { EmbedBar } from './embed-bar';
import { IN_ELEMENT, Player } from './player';
import { obeyParent } from './remote-control';

/** The board shows what has gone wrong. */
const shownOnBoard = (): void => undefined;

/** Brings up an embed's board, with no look at what the visitor has stored. */
export function startEmbed(): void {
  const player = inject(Player);
  const { lifecycle } = inject(ActiveBoard)();
  const isDriven = IN_ELEMENT && parent !== window;
  const showLink = (): Promise<void> =>
    player.inTurn(() => player.show(linkCommand())).catch(shownOnBoard);

  inject(Slots).footer.push(EmbedBar);
  player.setOptions(location.search).catch(shownOnBoard);
  if (isDriven) {
    // This opens a board only after a crash. The first one comes from the element.
    let hasBegun = false;
    void lifecycle.start(async () => hasBegun && player.show(player.source()));
    hasBegun = true;
    obeyParent(player);
  } else {
    void lifecycle.start(showLink);
    addEventListener('hashchange', () => linkCommand() && lifecycle.open(showLink));
  }
  restOutOfView(player);
  yieldToVisitor();
}

function restOutOfView(player: Player): void {
  let isInView = true;
  const update = (): void =>
    void player.inTurn(() => player.rest(!isInView || document.hidden)).catch(shownOnBoard);
  // In a frame, this watches the view of the topmost page, whatever its origin.
  new IntersectionObserver((entries) => {
    isInView = entries[entries.length - 1].isIntersecting;
    update();
  }).observe(document.documentElement);
  document.addEventListener('visibilitychange', update);
}

function yieldToVisitor(): void {
  const settings = inject(Settings);
  // The wheel scrolls the page past a board, until the board has been clicked.
  const passWheel = (event: WheelEvent): void => {
    if (parent !== window && !event.ctrlKey && !document.hasFocus()) event.stopPropagation();
  };
  addEventListener('wheel', passWheel, { capture: true, passive: true });
  // The view must hold still under a stroke.
  addEventListener('pointerdown', ({ target }) => {
    if ((target as Element).closest('lw-board')) settings.change({ autoFit: false });
  });
}
