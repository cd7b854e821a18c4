// A problem set from the real window to a browser, and back.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Desktop, until } from './machine.js';
import { scenarioOnAMachine as scenario } from './scenario.js';
import { DESKTOP, PHONE, serve } from './site.js';

scenario('a set is made on the desktop, solved from its link on a phone, and handed in', async (machine, newPlayer) => {
  const site = await serve();
  try {
    const teacher = await Desktop.start(machine, 'teacher', { server: site.address });
    await teacher.click('study', 'new');
    for (const [across, down] of [[0, 0], [-1, 0], [1, 0], [-4, -4], [2, 0], [-2, -4], [3, 0]]) await teacher.place(across, down);
    await teacher.pick('more', 'add-to-set');
    await teacher.click('back');
    await teacher.place(0, -4);
    await teacher.pick('more', 'add-to-set');
    await teacher.click('last-set');
    await until(() => teacher.label('problem.2') === '2. Black wins in 1');
    teacher.type('Fours');
    await teacher.click('hand-out', 'copy-link');

    const pupil = await newPlayer({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });
    await pupil.open(teacher.clipboard());
    await pupil.sees('Fours');
    await pupil.click('solve');
    await pupil.hears('White must defend');
    await pupil.place(4, 0);
    await pupil.hears('Solved');
    await until(async () => (await pupil.stored())['/storage/progress.json'].includes(' 1/2 '));
    await pupil.page.reload();
    await pupil.click('puzzles', 'sets', 'given.1', 'solve', 'hint');
    await pupil.place(4, 0);
    await pupil.hears('Done, with a hint');
    await pupil.click('way-on', 'pupil');
    await pupil.page.keyboard.insertText('=小明');
    await pupil.click('hand-in');
    const line = await until(() => pupil.page.evaluate(() => navigator.clipboard.readText()));

    teacher.press('Escape', 'Escape', 'Escape');
    await teacher.click('later', 'back', 'puzzles', 'sets', 'results');
    teacher.copy(machine, line.replace(/.{20}/g, '$&\n> '));
    await until(async () => (await teacher.click('paste'), teacher.label('news')));
    await teacher.click('save-table', 'save');
    const table = await until(() => readFileSync(`${teacher.env.HOME}/Fours.csv`, 'utf8'));
    assert.equal(table.split('\r\n')[1], `"'=小明",1,1,"Solved","Solved with help"`);
  } finally {
    site.stop();
  }
}, { needsChromium: true });

scenario('the browser prints a set on the paper that was chosen', async (machine, newPlayer) => {
  const site = await serve();
  try {
    const teacher = await newPlayer(DESKTOP);
    await teacher.open(site.address);
    await teacher.page.evaluate(() => (window.print = () => {}));
    await teacher.click('puzzles', 'sets', 'new', 'add-puzzles', 'difficulty', 'difficulty.1', 'draw');
    await until(() => teacher.node('print').isEnabled());
    await teacher.click('print', 'letter');
    const path = `${machine.folder}/sheet.pdf`;
    await teacher.page.pdf({ path, preferCSSPageSize: true });
    assert.match(execFileSync('pdfinfo', [path]).toString(), /Pages: +2\n[^]*612 x 792/);
    assert.match(execFileSync('pdftotext', [path, '-']).toString(), /6\. (Black|White)[^]*\fAnswers/);
  } finally {
    site.stop();
  }
}, { needsChromium: true });
