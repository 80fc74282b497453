import { formatEdges, parseEdges } from '../../../life/rules/edges';
import { BoardForm } from './board-form';

const outcome = (form: BoardForm) => {
  const { value, problem } = form.edges();
  return value ? formatEdges(value) : problem;
};

describe('the board form', () => {
  it.each(['P1,1', 'T50,80', 'T0,68', 'T10+3,8', 'T10,8-2', 'K10*+1,8', 'K10,8*+1', 'C9,7', 'S12'])(
    'gives %s back untouched',
    (edges) => expect(outcome(new BoardForm(parseEdges(edges)))).toBe(`:${edges}`),
  );

  it('reads sizes as people write them', () => {
    const form = new BoardForm(parseEdges('T5,5'));
    form.setSize('1,000', '2^4');
    expect(outcome(form)).toBe(':T1000,16');
  });

  it('forgets a shift where the edges have none', () => {
    const form = new BoardForm(parseEdges('T10+3,8'));
    form.shape.set('dead');
    expect(outcome(form)).toBe(':P10,8');
  });

  it('keeps a sphere square, by its width', () => {
    const form = new BoardForm(parseEdges('T50,80'));
    form.shape.set('sphere');
    expect(outcome(form)).toBe(':S50');
  });

  it.each([
    ['0', '5', /width must be a whole number from 1 .*"0"/],
    ['5', '-5', /height .*"-5"/],
    ['5', '2.5', /height .*"2.5"/],
    ['', '5', /width must be/],
    ['40000', '40000', /limit of 2\^30/],
  ])('names what is wrong with %s × %s', (width, height, cause) => {
    const form = new BoardForm(parseEdges('T10,10'));
    form.setSize(width, height);
    expect(outcome(form)).toMatch(cause);
  });
});
