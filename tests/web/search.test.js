// The cube's Search section, whose searches run in a worker.
import { equal } from 'node:assert/strict';
import { test } from 'node:test';
import { cubehex, frames, placeOf, ready, shows, useBrowser } from './browser.js';

const open = useBrowser();

// Proving a solution of this one shortest takes far longer than any test runs.
const SCRAMBLE = "D2 F' R2 U B2 L' F D' R B U2 L2 F' D R' U' B L2 D F2 R U' B";

const VIEWPORT = { width: 1000, height: 1000 };

// From the button that starts a search.
const TO_FIRST_ANSWER = [0, 64];

/** Counts, in the page, the jobs that workers bring to their end. */
function watchWorkers() {
    window.endedJobs = 0;
    window.Worker = class extends Worker {
        constructor(script) {
            super(script);
            this.addEventListener('message', ({ data }) => {
                window.endedJobs += 'hasEnded' in data ? 1 : 0;
            });
        }
    };
}

async function click(page, ...texts) {
    for (const text of texts) {
        await page.mouse.click(...(await placeOf(page, text)));
        await frames(page, 1);
    }
}

test('answers come while the worker searches, and Cancel ends it and keeps them', async t => {
    const page = await open(
        t,
        `/site/?setup=${encodeURIComponent(SCRAMBLE)}`,
        { viewport: VIEWPORT },
        fresh => fresh.addInitScript(watchWorkers),
    );
    await ready(page);
    await click(page, 'Solve');
    await placeOf(page, 'Cross: 6 answers. Click to play.'); // the mode lists them unasked
    await page.waitForFunction(() => window.endedJobs === 1);
    await click(page, 'Cross', 'Solved cube', 'Options', 'Prove shortest', 'Search');
    const quickSolution = `${cubehex('solve', SCRAMBLE).split(' ').length} moves`;
    await click(page, quickSolution);
    await page.keyboard.press('End');
    await shows(page);

    const [worker] = page.workers();
    await Promise.all([new Promise(done => worker.on('close', done)), click(page, 'Cancel')]);
    equal(await page.evaluate(() => window.endedJobs), 1);
    await page.keyboard.press('Control+z');
    await shows(page, SCRAMBLE);
    await click(page, quickSolution);
    await page.keyboard.press('End');
    await shows(page);

    await page.keyboard.press('Control+z');
    await click(page, 'Solved cube', 'Cross', 'Search');
    await placeOf(page, 'Cross: 6 answers. Click to play.');
    await page.mouse.click(...(await placeOf(page, 'Search', TO_FIRST_ANSWER)));
    await page.keyboard.press('End');
    const [best] = cubehex('solve', '--goal', 'cross', '--color', 'all', SCRAMBLE).split('\n');
    await shows(page, `${SCRAMBLE} ${best}`);
});
