import {
  afterNextRender,
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  ElementRef,
  inject,
  input,
  output,
  signal,
  untracked,
  ViewEncapsulation,
} from '@angular/core';
import uPlot from 'uplot';
import { max } from '../../../../life/common/integers';
import type { PopulationSample } from '../../../../workers/protocol/session-api';
import { Appearance } from '../../../core/settings/appearance';
import { generationAxis, linearAxis, logarithmicAxis, type Axis } from './axes';
import { withGaps, type Series } from './series';

export type Line = Series & { readonly colour: string };

const FONT = '12px Roboto, system-ui, sans-serif';
const CHARACTER_PIXELS = 7;
/** A pointer this near to a sample means that sample. */
const SNAP_PIXELS = 8;

/** Draws the samples. Samples are named by their index. */
@Component({
  selector: 'lw-plot',
  changeDetection: ChangeDetectionStrategy.OnPush,
  // uPlot makes its own elements, which encapsulated styles would miss.
  encapsulation: ViewEncapsulation.None,
  template: '',
  styles: `
    @use 'uplot/dist/uPlot.min.css';

    lw-plot {
      display: block;
      overflow: hidden;
      height: clamp(180px, 25dvh, 280px);

      .u-over {
        cursor: pointer;
      }
    }
  `,
})
export class Plot {
  readonly samples = input.required<readonly PopulationSample[]>();
  readonly lines = input.required<readonly Line[]>();
  readonly logarithmic = input.required<boolean>();
  /** The sample that has a line through it. */
  readonly marked = input.required<number>();
  readonly hovered = output<number | null>();
  readonly clicked = output<bigint>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly palette = inject(Appearance).palette;
  private readonly size = signal({ width: 0, height: 0 });
  private readonly chart = signal<uPlot | null>(null);

  private readonly across = computed(() => {
    const samples = this.samples();
    return generationAxis(samples[0]?.generation ?? 0n, samples.at(-1)?.generation ?? 0n);
  });
  private readonly up = computed(() => {
    const counts = this.lines().flatMap(({ key }) => this.samples().map((each) => each[key] ?? 0n));
    return (this.logarithmic() ? logarithmicAxis : linearAxis)(counts.reduce(max, 0n));
  });
  private readonly data = computed((): uPlot.AlignedData => {
    const samples = this.samples();
    const across = this.across();
    const up = this.up();
    return [
      samples.map(({ generation }) => across.place(generation)),
      ...this.lines().map(({ key }) =>
        withGaps(samples.map(({ [key]: count }) => (count === null ? null : up.place(count)))),
      ),
    ];
  });

  constructor() {
    const observer = new ResizeObserver(([{ contentRect }]) => this.size.set(contentRect));
    afterNextRender(() => observer.observe(this.host));
    inject(DestroyRef).onDestroy(() => observer.disconnect());

    afterRenderEffect((onCleanup) => {
      const { width, height } = this.size();
      const lines = this.lines();
      // The text's colour changes with the theme.
      this.palette();
      if (width === 0) return;
      const chart = untracked(() => this.create(width, height, lines));
      this.chart.set(chart);
      onCleanup(() => chart.destroy());
    });
    afterRenderEffect(() => {
      const chart = this.chart();
      const data = this.data();
      this.marked();
      if (chart?.data !== data) chart?.setData(data);
      // The scales stay at 0 to 1, so uPlot cannot tell that the ticks have changed.
      chart?.redraw(false, true);
    });
  }

  private create(width: number, height: number, lines: readonly Line[]): uPlot {
    const ink = getComputedStyle(this.host).color;
    const axis = (of: () => Axis): uPlot.Axis => ({
      stroke: ink,
      font: FONT,
      ticks: { show: false },
      grid: { stroke: '#80808040', width: 1 },
      splits: () => of().ticks.map(({ place }) => place),
      values: () => of().ticks.map(({ label }) => label),
    });
    const widest = (of: Axis): number =>
      CHARACTER_PIXELS * Math.max(...of.ticks.map(({ label }) => label.length));
    const options: uPlot.Options = {
      width,
      height,
      padding: [10, () => Math.max(8, widest(this.across()) / 2), 0, 0],
      legend: { show: false },
      cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
      scales: { x: { time: false, range: () => [0, 1] }, y: { range: () => [0, 1] } },
      axes: [
        {
          ...axis(this.across),
          size: 24,
          label: () => this.across().title,
          labelFont: FONT,
          labelSize: 18,
        },
        { ...axis(this.up), size: () => widest(this.up()) + 8 },
      ],
      series: [
        {},
        ...lines.map(({ colour, width, dash }) => ({
          stroke: colour,
          width,
          dash: dash.map((length) => length * devicePixelRatio),
          points: { show: false },
        })),
      ],
      hooks: { draw: [(chart) => this.drawMark(chart, ink)] },
    };
    const chart = new uPlot(options, this.data(), this.host);
    const pixelsIn = ({ clientX }: MouseEvent): number =>
      clientX - chart.over.getBoundingClientRect().left;
    chart.over.onpointermove = (event) => this.hovered.emit(this.sampleAt(chart, pixelsIn(event)));
    chart.over.onpointerleave = () => this.hovered.emit(null);
    chart.over.onpointerup = (event) => {
      if (event.button === 0 && this.samples().length > 1)
        this.clicked.emit(this.generationAt(chart, pixelsIn(event)));
    };
    return chart;
  }

  /** The sample that a click would go to. In a gap between samples there is none. */
  private sampleAt(chart: uPlot, pixels: number): number | null {
    const nearest = chart.posToIdx(pixels);
    const sample = this.samples().at(nearest);
    return sample && sample.generation === this.generationAt(chart, pixels) ? nearest : null;
  }

  private generationAt(chart: uPlot, pixels: number): bigint {
    const nearest = chart.posToIdx(pixels);
    const isNear = Math.abs(chart.valToPos(chart.data[0][nearest], 'x') - pixels) <= SNAP_PIXELS;
    return isNear
      ? this.samples()[nearest].generation
      : this.across().generationAt(chart.posToVal(pixels, 'x'));
  }

  private drawMark(chart: uPlot, ink: string): void {
    const [places, ...heights] = chart.data;
    const index = this.marked();
    if (places[index] === undefined) return;
    const { ctx: context, bbox } = chart;
    const x = Math.round(chart.valToPos(places[index], 'x', true));
    context.save();
    context.fillStyle = ink;
    context.fillRect(x, bbox.top, Math.round(devicePixelRatio), bbox.height);
    this.lines().forEach(({ colour }, line) => {
      const height = heights[line]?.[index];
      if (typeof height !== 'number') return;
      context.fillStyle = colour;
      context.beginPath();
      context.arc(x, chart.valToPos(height, 'y', true), 3.5 * devicePixelRatio, 0, 2 * Math.PI);
      context.fill();
    });
    context.restore();
  }
}
