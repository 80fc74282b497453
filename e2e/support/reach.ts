import { expect, type Locator } from '@playwright/test';

/** Expects each control in a part of the page to be on the screen, with nothing over it. */
export async function expectWithinReach(part: Locator, name: string): Promise<void> {
  const faults = () =>
    part.evaluate((root) => {
      const controls = [
        ...root.querySelectorAll(
          'button, input, select, textarea, summary, [role=separator][tabindex]',
        ),
      ].filter((each) => each.checkVisibility({ visibilityProperty: true }));
      if (controls.length === 0) return ['It has no controls'];
      return controls.flatMap((control) => {
        // A person can scroll a list to a control, but not the page.
        for (let list = control.parentElement; list; list = list.parentElement) {
          if (!['auto', 'scroll'].includes(getComputedStyle(list).overflowY)) continue;
          const [inner, outer] = [control, list].map((each) => each.getBoundingClientRect());
          list.scrollTop += inner.top + inner.height / 2 - outer.top - outer.height / 2;
        }
        const { left, top, right, bottom } = control.getBoundingClientRect();
        const label =
          control.ariaLabel ?? (control.textContent?.trim() || control.outerHTML.slice(0, 80));
        if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
          return [`${label} is off the screen`];
        if (control.matches(':disabled, [disabled]')) return [];
        const own = control.closest('mat-form-field, label') ?? control;
        const over = [0.25, 0.5, 0.75]
          .map((share) =>
            document.elementFromPoint(left + share * (right - left), top + share * (bottom - top)),
          )
          .find((hit) => !own.contains(hit));
        return over === undefined ? [] : [`${label} is under ${over?.outerHTML.slice(0, 80)}`];
      });
    });
  await expect.poll(faults, name).toEqual([]);
}
