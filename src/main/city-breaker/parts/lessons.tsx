import { signal } from '@preact/signals';
import { Button } from '../../runtime/ui/screen';

/** What the adjutant says on each screen of the first three days. */
const LESSONS: Record<'hq' | 'plan' | 'debrief', string[]> = {
  hq: [
    'Hafenstadt feeds the front. Hold its deliveries under the green line for 7 days. One link in its chain cannot be replaced, and we do not know which. Plan your first raid.',
    'Each bar under Weakest link is a guess at what the city would deliver without that link. Only a bar left of the green line wins the war. Photographs narrow them.',
    'Pick a site on the map to see what it feeds. Stockpiles hide a cut for days and crews repair it, so choose one link and keep it cut.',
  ],
  plan: [
    'The staff have filled in a sound plan. Drag the three waypoints clear of the red missile rings and watch the ranges. Then fly it yourself, or command from the bunker.',
    'One aircraft photographs every site in the green strip. Drag the route across the links that are still in doubt.',
    'Low and by day, bombs land closer and fewer homes are hit, but flak and fighters find you. Try another time and height, and compare.',
  ],
  debrief: [
    'Crews claim more than they hit. Trust the photographs. Every miss landed somewhere: the counters at the top keep that score.',
    'The bars at HQ are narrower now. If none is clearly left of the green line, fly reconnaissance again.',
    'Tired crews miss, and damaged aircraft take days to mend. Standing down is sometimes the best order. The rest is up to you.',
  ],
};

const dismissed = signal('');

/** On the desk it is rendered under the map and in the panel, and the style sheet shows the one that has room. */
export function Lesson({ screen, day }: { screen: keyof typeof LESSONS; day: number }) {
  const text = LESSONS[screen][day - 1];

  if (!text || dismissed.value === text) return null;
  return (
    <div class="lesson">
      <p>{text}</p>
      <Button
        aria-label="Dismiss advice"
        onClick={() => {
          dismissed.value = text;
        }}
      >
        ×
      </Button>
    </div>
  );
}
