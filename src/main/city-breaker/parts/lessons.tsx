import { signal } from '@preact/signals';
import type { Plan } from '../../../shared/city-breaker/plan';
import { Button } from '../../runtime/ui/screen';

const TEACHING_DAYS = 3;

/** What the adjutant says on the first three days. A list goes by the day; advice on a flight goes by its mission. */
const LESSONS: Record<'hq' | `${'plan' | 'debrief'} ${Plan['mission']}`, string[]> = {
  hq: [
    'Hafenstadt feeds the front. Hold its deliveries under the green line for 7 days. One link in its chain is the weakest, and we do not know which. Plan your first raid.',
    'Each bar under Links is a guess at what the city would deliver without that link. Short is weak. Photographs narrow them.',
    'Pick a site to see what it feeds. Cuts multiply: two links at 50% leave 25%. Depots hide a cut for weeks and crews repair it, so keep at it.',
  ],
  'plan strike': [
    'The staff have filled in a sound plan. Drag the waypoints out of the red and watch the risk. Then fly it yourself, or command from the bunker.',
    'Each leader brings something else to a raid, and each tires. Choose one, and watch the ranges.',
    'Low and by day, bombs land closer and fewer homes are hit, but flak and fighters find you. Try another time and height, and compare.',
  ],
  'plan recon': [
    'One aircraft photographs every site in the green strip. Drag the route across the links that are still in doubt.',
  ],
  'plan rest': [],
  'debrief strike': [
    'Crews claim more than they hit. Trust the photographs. Every miss landed somewhere: the counters at the top show who was there.',
    'A strike photographs only its own target. Reconnaissance shows far more, and kills nobody.',
    'Tired crews miss, and damaged aircraft take days to mend. Standing down is sometimes the best order. The rest is up to you.',
  ],
  'debrief recon': ['The bars at HQ are narrower now. If the shortest are still wide, fly reconnaissance again.'],
  'debrief rest': [],
};

const dismissed = signal<string[]>([]);

export function Lesson({ topic, day }: { topic: keyof typeof LESSONS; day: number }) {
  const text = LESSONS[topic][day - 1] ?? LESSONS[topic][0];
  if (!text || day > TEACHING_DAYS || dismissed.value.includes(text)) return null;
  const dismiss = () => {
    dismissed.value = [...dismissed.value, text];
  };
  return (
    <div class="lesson">
      <p>{text}</p>
      <Button aria-label="Dismiss advice" onClick={dismiss}>
        ×
      </Button>
    </div>
  );
}
