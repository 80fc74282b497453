/** The gallery's first shelf: classics by id, each with the generation that its picture shows. */
export const SHOWPIECES: ReadonlyMap<string, number> = new Map([
  ['max', 60],
  ['gosper-glider-gun', 110],
  ['sir-robin', 12],
  ['gabriels-p138', 46],
  ['puffer-train', 200],
  ['rule-30', 48],
  ['two-engine-cordership', 40],
  ['quasar', 3],
  ['breeder-1', 100],
  ['snark', 40],
  ['copperhead', 10],
  ['60p312', 110],
  ['space-nonfiller', 50],
]);
