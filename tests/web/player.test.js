// Tests <cubehex-player> in other people's pages, and the handout of `sheet --player`.
import { deepEqual, equal, match, notEqual, ok } from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
    cubehex,
    differs,
    frames,
    PHONE,
    picture,
    position,
    ready,
    setAttributes,
    shows,
    SITE,
    useBrowser,
} from './browser.js';

const HEAD = '<!doctype html><meta name="viewport" content="width=device-width">';
const open = useBrowser({
    '/empty.html': `${HEAD}<script src="/site/cubehex-player.js"></script>`,
});

/** Counts the pictures that are copied to players, and keeps the WebGL contexts. */
function watchDrawing() {
    Object.assign(globalThis, { pictureCount: 0, contexts: [] });
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...values) {
        globalThis.pictureCount++;
        drawImage.apply(this, values);
    };
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
        const context = getContext.call(this, kind, options);
        globalThis.contexts.push(...(kind === 'webgl2' ? [context] : []));
        return context;
    };
}

/** Opens a page with this body. Resolves once every player has a picture or an error. */
async function embed(t, body, options = {}, script = watchDrawing) {
    const page = await open(t, '/empty.html', options, each => each.addInitScript(script));
    await page.evaluate(markup => {
        document.body.innerHTML = markup;
        return Promise.allSettled(
            [...document.querySelectorAll('cubehex-player')].map(player => player.ready),
        );
    }, body);
    return page;
}

function player(attributes) {
    return `<cubehex-player ${attributes}></cubehex-player>`;
}

/** For each player, the share of its picture that is opaque. */
function coverage(page) {
    return page.locator('canvas').evaluateAll(canvases =>
        canvases.map(canvas => {
            const { data } = canvas
                .getContext('2d')
                .getImageData(0, 0, canvas.width, canvas.height);
            return (
                (4 * data.filter((value, index) => index % 4 === 3 && value === 255).length) /
                data.length
            );
        }),
    );
}

async function picturesDrawn(page) {
    await frames(page);
    const before = await page.evaluate(() => globalThis.pictureCount);
    await frames(page, 10);
    return (await page.evaluate(() => globalThis.pictureCount)) - before;
}

test('every puzzle plays, and rests where its picture would be drawn', async t => {
    const trigonMove = cubehex('legal', '-p', 'trigon').split(/\s/)[0];
    const games = [
        ['setup="R U"', ['R U'], ['R U']],
        ['alg="R U" setup="F"', ['F R U'], ['F R U']],
        ['alg="R U" case', ["U' R'"], ['']],
        ['alg="Rw U" puzzle="4x4" at="1" view="net"', ['-p', '4x4', 'Rw'], ['-p', '4x4', 'Rw U']],
        ['alg="https://alg.cubing.net/?alg=R_U-"', ["R U'"], ["R U'"]],
        ['puzzle="checkers" alg="4-17" at="0"', ['-p', 'checkers'], ['-p', 'checkers', '4-17']],
        [
            `puzzle="trigon" alg="${trigonMove}" at="0"`,
            ['-p', 'trigon'],
            ['-p', 'trigon', trigonMove],
        ],
        [
            'puzzle="hex2048" mode="slide" seed="7" alg="n" at="0"',
            ...[[], ['n']].map(moves => ['-p', 'hex2048', '--mode=slide', '--seed=7', ...moves]),
        ],
    ];
    const page = await embed(
        t,
        games.map(([own]) => player(`${own} style="width:200px"`)).join(''),
    );
    const players = page.locator('cubehex-player');
    deepEqual(
        await players.evaluateAll(all => all.map(each => each.position)),
        games.map(game => cubehex('state', ...game[1])),
    );
    ok((await coverage(page)).every(share => share > 0.1 && share < 0.9));
    await players.evaluateAll(all => all.forEach(each => each.play()));
    await page.waitForFunction(
        ends =>
            [...document.querySelectorAll('cubehex-player')].every(
                (each, index) => each.position === ends[index],
            ),
        games.map(game => cubehex('state', ...game[2])),
    );
});

test('the controls work by keyboard and mouse, and say what they show', async t => {
    const page = await embed(t, player('alg="R [U, F]" at="0" speed="3"'));
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await shows(page, 'R');
    await page.keyboard.press('Tab');
    await page.keyboard.press('End');
    await shows(page, 'R [U, F]');
    await page.keyboard.press('ArrowLeft');
    await shows(page, "R U F U'");
    await page.getByText('4/5').waitFor();
    equal(
        await page.getByRole('slider', { name: 'Moves played' }).getAttribute('aria-valuetext'),
        "4 of 5 moves, U'",
    );
    equal(await page.getByRole('img').getAttribute('aria-label'), '3x3 Cube, after 4 of 5 moves');
    equal(await page.locator('mark').textContent(), 'U');
    await page.getByRole('button', { name: 'Step back' }).click();
    await shows(page, 'R U F');
    await page.getByRole('slider').click({ position: { x: 2, y: 16 } });
    await shows(page, '');

    await setAttributes(page, { loop: '' });
    await page.getByRole('button', { name: 'Play' }).press('Space');
    await shows(page, 'R [U, F]');
    await differs(page, cubehex('state', 'R [U, F]'));
    await page.getByRole('button', { name: 'Pause' }).click();
    await page.getByRole('button', { name: 'Play' }).waitFor();
});

test('attributes are live, and a new look keeps the place in the moves', async t => {
    const page = await embed(t, player('alg="R U"'));
    await page.getByRole('button', { name: 'Step back' }).click();
    await page.getByText('1/2').waitFor();
    const plain = await picture(page);
    await setAttributes(page, { mask: 'oll', class: 'other', controls: 'none', alt: 'My cube' });
    equal(await position(page), cubehex('state', 'R'));
    notEqual(await picture(page), plain);
    equal(await page.getByRole('button').count(), 0);
    equal(await page.getByRole('img', { name: 'My cube' }).count(), 1);
    await setAttributes(page, { puzzle: '2x2', alg: 'F', at: '0', autoplay: '' });
    await shows(page, '-p', '2x2', 'F');

    await page.locator('cubehex-player').evaluate(async element => {
        element.remove();
        await new Promise(requestAnimationFrame);
        document.body.append(element);
        await element.ready;
    });
    await shows(page, '-p', '2x2', 'F');
});

test('a bad attribute shows its error as text, in that player alone', async t => {
    const page = await embed(t, player('alg="R <img src=x>"') + player('alg="R // <b>"'));
    match(await page.getByRole('alert').innerText(), /^Line 1, column 3: [^]*R <img src=x>\n +\^/);
    equal(await page.locator('cubehex-player img, #moves b').count(), 0);
    equal(await position(page), undefined);
    ok((await coverage(page))[1] > 0.1);
    for (const [name, bad, good, error] of [
        ['alg', 'R Q', 'R', /column 3: "Q" is not a move/],
        ['setup', 'Q', '', /column 1: in the setup/],
        ['puzzle', 'sphere', '3x3', /sphere/],
        ['speed', 'fast', '1', /speed must be a number/],
        ['camera', '0,100', '0,90', /camera must be YAW,PITCH/],
        ['mark', '4', '', /mark is for boards/],
        ['alg', 'https://alg.cubing.net/?alg=R//%81', 'R', /neither UTF-8 nor Windows-1252/],
    ]) {
        match(await setAttributes(page, { [name]: bad }), error);
        equal(await setAttributes(page, { [name]: good }), undefined);
    }
    equal(await page.getByRole('alert').count(), 0);
    await setAttributes(page, { alg: 'https://alg.cubing.net/?alg=R//%80%E9' });
    match(await page.locator('#moves').first().textContent(), /€é/);
});

test('forty players share one context, and idle or hidden ones draw nothing', async t => {
    const size = 'style="width:120px"';
    const page = await embed(
        t,
        player(`setup="R" ${size}`).repeat(39) +
            `<p style="height:3000px"></p>${player(`alg="R U" autoplay loop ${size}`)}`,
    );
    equal(await page.evaluate(() => new Set(globalThis.contexts).size), 1);
    deepEqual(
        (await coverage(page)).map(share => share > 0.1),
        [...Array(39).fill(true), false],
    );
    equal(await picturesDrawn(page), 0);
    const count = await page.evaluate(() => (scrollTo(0, 9000), globalThis.pictureCount));
    await page.waitForFunction(earlier => globalThis.pictureCount > earlier + 3, count);
    await page.evaluate(() => scrollTo(0, 0));
    equal(await picturesDrawn(page), 0);
});

test("it follows its size, the density and the page's colours, and a drag orbits", async t => {
    const page = await embed(t, player('mask="oll"'), { deviceScaleFactor: 2 });
    const pixels = () => page.locator('canvas').evaluate(({ width, height }) => [width, height]);
    deepEqual(await pixels(), [640, 640]);
    await setAttributes(page, { style: 'width:200px;height:150px' });
    const small = await picture(page);
    deepEqual(await pixels(), [400, 300]);
    await page.evaluate(() => document.body.setAttribute('style', 'color:oklch(0.95 0 0)'));
    await page.locator('#frame.dark').waitFor();
    const dark = await picture(page);
    notEqual(dark, small);
    await page.mouse.move(100, 80);
    await page.mouse.down();
    await page.mouse.move(100, 300, { steps: 2 });
    await page.mouse.up();
    notEqual(await picture(page), dark);
});

test('a finger orbits sideways, scrolls the page upwards, and taps to play', async t => {
    const page = await embed(t, `${player('alg="R" at="0"')}<p style="height:3000px"></p>`, PHONE);
    const session = await page.context().newCDPSession(page);
    const swipe = async (right, down) => {
        for (let step = 0; step <= 5; step++) {
            await session.send('Input.dispatchTouchEvent', {
                type: step ? 'touchMove' : 'touchStart',
                touchPoints: [{ x: 100 + step * right, y: 200 + step * down }],
            });
        }
        await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    ok((await page.getByRole('button', { name: 'Play' }).boundingBox()).width >= 44);
    await page.locator('canvas').tap();
    await shows(page, 'R');
    const start = await picture(page);
    await swipe(20, 2);
    const turned = await picture(page);
    notEqual(turned, start);
    equal(await page.evaluate(() => scrollY), 0);
    await swipe(0, -12);
    await page.waitForFunction(() => scrollY > 0);
    equal(await picture(page), turned);
});

test('with reduced motion nothing plays by itself, and moves do not turn', async t => {
    const page = await embed(t, player('alg="R" case autoplay speed="0.01"'), {
        reducedMotion: 'reduce',
    });
    equal(await picturesDrawn(page), 0);
    const start = await picture(page);
    await page.getByRole('button', { name: 'Play' }).click();
    await frames(page, 10);
    equal(await picture(page), start);
    await setAttributes(page, { speed: '10' });
    await shows(page, '');
});

test('a lost context gets a message, and a restored one draws again', async t => {
    const page = await embed(t, player('setup="R"'));
    const start = await picture(page);
    const extension = await page.evaluateHandle(() =>
        globalThis.contexts[0].getExtension('WEBGL_lose_context'),
    );
    await extension.evaluate(each => each.loseContext());
    match(await page.getByRole('alert').innerText(), /taken the graphics away/);
    await page.locator('canvas').evaluate(canvas => canvas.getContext('2d').reset());
    await extension.evaluate(each => each.restoreContext());
    await page.getByRole('alert').waitFor({ state: 'hidden' });
    equal(await picture(page), start);
});

test('a browser without WebGL 2 gets a message', async t => {
    const page = await embed(t, player('alg="R"'), {}, () => {
        const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind, options) {
            return kind === 'webgl2' ? null : getContext.call(this, kind, options);
        };
    });
    match(await page.getByRole('alert').innerText(), /needs WebGL 2/);
    match(await ready(page).catch(error => error.message), /needs WebGL 2/);
});

test('a handout plays its cases and their alternatives, offline and by keyboard', async t => {
    const folder = mkdtempSync(join(tmpdir(), 'handout-'));
    t.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'a.csv'), "name,alg,alg 2\n<i>Pair,R U R',F' U' F\n");
    const path = cubehex(
        'sheet',
        join(folder, 'a.csv'),
        '--player',
        SITE,
        '-p',
        '2x2',
        '--speed=0.01',
        '--view=plan',
        '--mask=oll',
        '--format=svg',
        '-o',
        join(folder, 'out'),
    );
    const page = await open(t, pathToFileURL(path).href, { offline: true });
    const element = page.locator('cubehex-player');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await ready(page);
    equal(await page.getByRole('dialog', { name: '<i>Pair' }).count(), 1);
    equal(await position(page), cubehex('state', '-p', '2x2', "R U' R'"));
    deepEqual(await Promise.all(['view', 'mask', 'top'].map(name => element.getAttribute(name))), [
        'plan',
        'oll',
        'yellow',
    ]);
    await page.getByRole('checkbox', { name: '3D' }).check();
    equal(await element.getAttribute('view'), '3d');
    await setAttributes(page, { speed: '5' });
    await shows(page, '-p', '2x2');

    await page.keyboard.press('Escape');
    await element.waitFor({ state: 'detached' });
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    await shows(page, '-p', '2x2', "F' U F");
});

test('a move that is too long for its label is shown only in the line of moves', async t => {
    const page = await embed(t, player('puzzle="checkers" alg="4-17 116-103"'));
    const opacity = () => page.locator('output b').evaluate(it => getComputedStyle(it).opacity);
    equal(await page.locator('mark').textContent(), '116-103');
    equal(await opacity(), '0');
    await setAttributes(page, { at: '1' });
    equal(await opacity(), '1');
});
