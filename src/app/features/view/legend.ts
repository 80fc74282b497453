import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  model,
} from '@angular/core';
import { ageColour, envelopeColour, trailColour } from '../../../life/view/colours';
import { COUNTS_FROM_PIXELS, FATES_FROM_PIXELS } from '../../../life/view/picture';
import { CameraStore } from '../../board/camera-store';
import { Actions } from '../../core/actions/actions';
import { Appearance } from '../../core/settings/appearance';

/** Each action's id, and how many pixels a cell needs for it. */
const OVERLAYS = {
  neighbourCounts: COUNTS_FROM_PIXELS,
  ages: 0,
  fates: FATES_FROM_PIXELS,
  trails: 0,
  envelope: 0,
  inspector: 0,
};

const gradient = (colours: string[]): string => `linear-gradient(90deg, ${colours.join()})`;

/** Says what the overlays on show mean. Open, it lists all of them, each with a switch. */
@Component({
  selector: 'lw-legend',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    class: 'floating',
    role: 'group',
    '[attr.aria-label]': 'isOpen() ? "Overlays" : "Legend"',
    '[class.open]': 'isOpen()',
    '(document:pointerdown)': 'shutUnlessInside($event)',
    '(document:keydown.escape)': 'isOpen.set(false)',
  },
  templateUrl: './legend.html',
  styleUrl: './legend.scss',
})
export class Legend {
  readonly isOpen = model(false);
  private readonly actions = inject(Actions);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly camera = inject(CameraStore);
  protected readonly palette = inject(Appearance).palette;
  protected readonly ageScale = gradient([1, 3, 6, 12, 32].map(ageColour));
  protected readonly envelope = computed(() => envelopeColour(this.palette()));
  protected readonly trailScale = computed(() =>
    gradient([1, 0.75, 0.5, 0.25, 0].map((left) => trailColour(this.palette().dead, left))),
  );

  protected readonly rows = computed(() =>
    Object.entries(OVERLAYS).flatMap(([id, pixels]) => {
      const action = this.actions.get(id);
      const whyNot = action?.whyNot?.();
      const isOn = !whyNot && !!action?.checked?.();
      const missingZoom = Math.ceil(Math.log2(pixels) - this.camera.camera().zoom);
      // The inspector explains itself.
      const isListed = this.isOpen() || (isOn && id !== 'inspector');
      return action && isListed ? [{ id, action, whyNot, isOn, missingZoom }] : [];
    }),
  );

  protected shutUnlessInside({ target }: Event): void {
    if (!this.host.parentElement?.contains(target as Node)) this.isOpen.set(false);
  }
}
