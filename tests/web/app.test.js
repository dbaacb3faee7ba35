// The whole program in index.html, by keys and mouse. touch.test.js has the phone.
import { deepEqual, equal, fail, match, ok, rejects } from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import {
    awaitStored,
    cubehex,
    differs,
    frames,
    gone,
    placeOf,
    position,
    ready,
    shows,
    useBrowser,
    useSite,
} from './browser.js';

const open = useBrowser();
const start = useSite(open);
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

async function press(page, keys) {
    for (const key of keys.split(' ')) {
        await page.keyboard.press(key);
    }
}

async function downloadAfter(page, keys) {
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, keys)]);
    return { name: download.suggestedFilename(), path: await download.path() };
}

/** The page writes to the clipboard some time after the keys. */
async function copiedBy(page, keys) {
    const NOTHING = '(nothing copied)';
    await page.evaluate(text => navigator.clipboard.writeText(text), NOTHING);
    await press(page, keys);
    for (let tries = 0; tries < 1000; tries++) {
        const text = await page.evaluate(() => navigator.clipboard.readText());
        if (text !== NOTHING) {
            return text;
        }
        await frames(page);
    }
    return fail(`${keys} copied nothing`);
}

function stored(page, name) {
    return page.evaluate(key => localStorage.getItem(key), `cubehex/${name}`);
}

test('it plays its address, takes keys and typed moves, and keeps the game', async t => {
    const page = await start(t, '?alg=RUUR%27U&puzzle=4x4');
    await shows(page, '-p', '4x4', "RUUR'U");
    await press(page, 'f Shift+D');
    await shows(page, '-p', '4x4', "RUUR'U F D'");
    equal(new URL(page.url()).search, '');
    await press(page, 'Enter');
    await page.keyboard.type('[R, U');
    await page.keyboard.insertText('’]'); // as an input method sends it
    await press(page, 'Enter F8');
    await shows(page, '-p', '4x4', "[R, U']");
    await page.reload();
    await ready(page);
    equal(await position(page), cubehex('state', '-p', '4x4', "[R, U']"));
    equal(JSON.parse(await stored(page, 'config/settings.json')).light, true);
});

test('after another twisty puzzle is chosen, reloading stays with it', async t => {
    const page = await start(t, '?puzzle=skewb');
    await press(page, 'F4 2');
    await shows(page, '-p', 'pyraminx');
    equal(new URL(page.url()).search, '');
    await page.reload();
    await ready(page);
    await shows(page, '-p', 'pyraminx');
});

test('Ctrl+I opens the players and the date, as on the desktop', async t => {
    const page = await start(t, '?puzzle=checkers');
    await press(page, 'Control+i');
    await placeOf(page, 'Players and date');
});

test('each board takes moves, and its computer answers from a worker', async t => {
    for (const [puzzle, move] of [
        ['trigon', 'r15'],
        ['checkers', '4-17'],
    ]) {
        const page = await start(t, `?puzzle=${puzzle}`);
        await press(page, 'Enter');
        await page.keyboard.type(move);
        await press(page, 'Enter');
        await page.waitForFunction(
            earlier => !earlier.includes(document.querySelector('cubehex-player').position),
            [cubehex('state', '-p', puzzle), cubehex('state', '-p', puzzle, move)],
        );
        equal(page.workers().length, 1);
    }
    const page = await start(t, '?puzzle=hex2048&mode=slide&seed=7');
    await shows(page, '-p', 'hex2048', '--mode', 'slide', '--seed', '7');
    await press(page, 'Tab');
    equal(await page.title(), 'Cube - cubehex');
});

test('a scramble is solved in at most 20 moves', async t => {
    const page = await start(t, '', CLIPBOARD);
    const solved = await position(page);
    await press(page, 'F5');
    await differs(page, solved);
    const scrambled = await position(page);
    await press(page, 'F6');
    await differs(page, scrambled);
    const solution = await copiedBy(page, 'End Control+c');
    await shows(page);
    ok(solution.split(' ').length <= 20, solution);
});

test('the clipboard works both ways, and a copied link opens the same game', async t => {
    const page = await start(t, '', CLIPBOARD);
    await page.evaluate(() => navigator.clipboard.writeText('Setup: F2\nR U // <b>&amp; é'));
    await press(page, 'Control+v');
    await shows(page, 'F2 R U');
    const link = await copiedBy(page, 'Control+Shift+L');
    equal(cubehex('state', link), cubehex('state', 'F2 R U'));
    const other = await open(t, link, CLIPBOARD);
    await shows(other, 'F2 R U');
    equal(await copiedBy(other, 'Control+c'), 'R U // <b>&amp; é');
});

test('a game is downloaded, and opened again from a file', async t => {
    const page = await start(t, '?puzzle=checkers&alg=4-17&at=1');
    const game = await downloadAfter(page, 'Control+s Enter');
    equal(game.name, 'checkers.cubehex');
    equal(cubehex('state', '-f', game.path), cubehex('state', '-p', 'checkers', '4-17'));
    const chosen = page.waitForEvent('filechooser');
    await ready(page); // by now the browser knows to hand the dialog over
    await press(page, 'Control+o');
    const chooser = await chosen;
    const buffer = Buffer.from('\uFEFF(;GM[Blokus Trigon];1[r15])', 'utf16le');
    await chooser.setFiles({ name: 'três.blksgf', mimeType: 'text/plain', buffer });
    await shows(page, '-p', 'trigon', 'r15');
});

test('every format is exported', async t => {
    const page = await start(t, '?alg=R&at=1', { viewport: { width: 640, height: 480 } });
    for (const [name, signature] of [
        ['a.png', 'PNG'],
        ['a.svg', '<svg'],
        ['a.gif', 'GIF89a'],
        ['a.webp', 'WEBP'],
    ]) {
        await press(page, 'Control+e');
        await page.keyboard.type(name);
        const picture = await downloadAfter(page, 'Enter');
        equal(picture.name, name);
        const bytes = await readFile(picture.path);
        ok(bytes.length > 3000 && bytes.subarray(0, 100).includes(signature), name);
        await gone(page, 'Exporting'); // the file comes just before the job ends
    }
});

test('a sticker is dragged with the mouse, at twice the density and after a resize', async t => {
    const page = await start(t, '', { deviceScaleFactor: 2 });
    await page.setViewportSize({ width: 900, height: 600 });
    await page.waitForFunction(() => document.querySelector('canvas').width === 1800);
    await page.mouse.move(215, 320);
    await page.mouse.down();
    await page.mouse.move(335, 352, { steps: 5 });
    await page.mouse.up();
    await shows(page, 'E');
});

test('it works offline after one visit, and can be installed', async t => {
    const page = await start(t);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const session = await page.context().newCDPSession(page);
    deepEqual((await session.send('Page.getAppManifest')).errors, []);
    await page.context().route('**', route => route.abort());
    await page.context().setOffline(true);
    await page.goto('/site/?setup=R+U+F');
    await shows(page, 'R U F');
    await press(page, 'F6');
    await shows(page);
});

test('a bad address leaves the saved game alone', async t => {
    const page = await start(t, '?alg=R');
    await shows(page, 'R');
    for (const query of ['?alg=R+Q', '?puzzle=<img>', '?alg=%FF', '?puzzle=trigon&view=net']) {
        await page.goto(`/site/${query}`);
        await ready(page);
        await press(page, 'u'); // the dialog takes it
        equal(await position(page), cubehex('state', 'R'));
    }
    await press(page, 'Escape u');
    await shows(page, 'R U');
    await press(page, 'Alt+n');
    await shows(page);
});

test('without WebGL 2 it says so', async t => {
    const page = await open(t, '/site/', {}, fresh =>
        fresh.addInitScript(() => {
            HTMLCanvasElement.prototype.getContext = () => null;
        }),
    );
    await rejects(ready(page));
    match(await page.getByRole('alert').textContent(), /needs WebGL 2/);
});

test('a lost context is announced, loses nothing, and is drawn again', async t => {
    const page = await start(t, '?alg=R+U&at=2');
    const before = await page.screenshot({ clip: { x: 0, y: 60, width: 600, height: 400 } });
    const extension = await page.evaluateHandle(() =>
        document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
    );
    await extension.evaluate(it => it.loseContext());
    await page.getByText('taken the graphics away. Your game is saved').waitFor();
    equal(JSON.parse(await stored(page, 'state/cube.cubehex')).moves, 'R U');
    await extension.evaluate(it => it.restoreContext());
    await page.getByRole('alert').waitFor({ state: 'hidden' });
    await frames(page);
    deepEqual(await page.screenshot({ clip: { x: 0, y: 60, width: 600, height: 400 } }), before);
});

test('a lost context warns of a game that is not saved, and a click does not hide that', async t => {
    const page = await start(t, '?alg=R', {}, fresh =>
        fresh.addInitScript(() => {
            Storage.prototype.setItem = () => {
                throw new DOMException('', 'QuotaExceededError');
            };
        }),
    );
    await page.evaluate(() =>
        document
            .querySelector('canvas')
            .getContext('webgl2')
            .getExtension('WEBGL_lose_context')
            .loseContext(),
    );
    await page.getByText('taken the graphics away').click();
    match(await page.locator('[role=alert]').textContent(), /reloading would lose it/);
});

test('with its storage blocked it still plays and saves', async t => {
    const page = await start(t, '?alg=R', {}, fresh =>
        fresh.addInitScript(() => {
            Object.defineProperty(window, 'localStorage', {
                get() {
                    throw new DOMException('', 'SecurityError');
                },
            });
        }),
    );
    await shows(page, 'R');
    const game = await downloadAfter(page, 'Control+s Enter');
    equal(cubehex('state', '-f', game.path), cubehex('state', 'R'));
});

test('with its storage full it keeps the older game, and catches up once there is room', async t => {
    const page = await start(t, '?alg=R');
    await shows(page, 'R');
    await page.waitForFunction(() => localStorage.getItem('cubehex/state/cube.cubehex'));
    await page.evaluate(() => {
        let filler = '';
        for (let step = 1 << 22; step >= 1; step /= 2) {
            try {
                localStorage.setItem('filler', filler + 'x'.repeat(step));
                filler += 'x'.repeat(step);
            } catch {
                // That much does not fit.
            }
        }
    });
    await press(page, 'u');
    const savedMoves = async () => {
        await page.evaluate(() => dispatchEvent(new Event('pagehide')));
        return JSON.parse(await stored(page, 'state/cube.cubehex')).moves;
    };
    equal(await savedMoves(), 'R');
    await page.evaluate(() => localStorage.removeItem('filler'));
    equal(await savedMoves(), 'R U');
});

test('an idle page asks for no frames', async t => {
    const page = await start(t, '?alg=R', {}, fresh =>
        fresh.addInitScript(() => {
            const request = requestAnimationFrame;
            window.frameCount = 0;
            window.requestAnimationFrame = callback => (window.frameCount++, request(callback));
        }),
    );
    await shows(page, 'R');
    await awaitStored(page, 'state/cube.cubehex', '"R"'); // the last thing that it has to do
    await frames(page);
    const count = await page.evaluate(() => window.frameCount);
    ok(count > 3); // `frames` has asked for three
    await page.waitForTimeout(1000);
    equal(await page.evaluate(() => window.frameCount), count);
});
