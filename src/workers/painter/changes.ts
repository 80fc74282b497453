import { sameRuleAndEdges } from '../../life/rules/rule-and-edges';
import { sameRegion } from '../../life/view/camera';
import type { Picture } from '../../life/view/picture';
import { isEmpty, type Box } from '../../life/rendering/sample-grid';

const MAX_BANDS = 16;

const layersOf = (picture: Picture): (Uint8Array | undefined)[] => [
  picture.cells,
  picture.ages,
  picture.counts,
  picture.fates,
  picture.ghost,
  picture.marks,
  picture.envelope,
  picture.trails,
  picture.differences,
];

const area = (box: Box): number => (box.right - box.left) * (box.bottom - box.top);

/** Each box has a cost of its own, so two that nearly fill the box around both become that one. */
function joined(above: Box | undefined, below: Box): Box[] {
  if (!above) return [below];
  const both = {
    left: Math.min(above.left, below.left),
    top: above.top,
    right: Math.max(above.right, below.right),
    bottom: below.bottom,
  };
  return area(both) <= 1.25 * (area(above) + area(below)) ? [both] : [above, below];
}

/** Boxes around all the samples that differ, or null if the pictures cannot be compared. */
export function changedSamples(before: Picture, after: Picture): Box[] | null {
  const old = layersOf(before);
  const fresh = layersOf(after);
  const alike =
    sameRegion(before.region, after.region) &&
    sameRuleAndEdges(before.ruleAndEdges, after.ruleAndEdges) &&
    old.every((layer, at) => !layer === !fresh[at]);
  if (!alike) return null;

  const { width, height } = after.region;
  const bandRows = Math.max(4, Math.ceil(height / MAX_BANDS));
  const boxes: Box[] = [];
  for (let first = 0; first < height; first += bandRows) {
    const box = { left: width, top: height, right: 0, bottom: 0 };
    old.forEach((a, layer) => {
      const b = fresh[layer];
      for (let row = first; a && b && row < Math.min(height, first + bandRows); row++) {
        const start = row * width;
        let left = 0;
        let right = width;
        while (left < width && a[start + left] === b[start + left]) left++;
        if (left === width) continue;
        while (a[start + right - 1] === b[start + right - 1]) right--;
        box.left = Math.min(box.left, left);
        box.right = Math.max(box.right, right);
        box.top = Math.min(box.top, row);
        box.bottom = Math.max(box.bottom, row + 1);
      }
    });
    if (!isEmpty(box)) boxes.push(...joined(boxes.pop(), box));
  }
  return boxes;
}
