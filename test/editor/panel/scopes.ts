import type { Sitting } from '../sitting';

/** Another company, with other sales. */
const PEER = `UNITED STATES SECURITIES AND EXCHANGE COMMISSION

FORM 10-K

For the fiscal year ended December 31, 2024

BRAMLEY TOOLS INC.

(Exact name of registrant as specified in its charter)

## Consolidated Statements of Operations

(In millions)

| | 2024 | 2023 |
|---|---|---|
| Net sales | $2,000 | $1,900 |
| Operating income | 500 | 450 |
| Net income | $400 | $350 |
`;

export function scopes(sitting: Sitting): void {
  describe('a company and its peers', () => {
    it('offers the company when the filing does not have the year', async () => {
      const { screen } = sitting;
      await screen.openFiling('alderwick-10k-2024.htm');
      await screen.shows('header', 'alderwick-10k-2024.htm');
      await screen.ask('What was net income in 2025?');
      await screen.press("Try the company's other filings");
      await screen.shows('[aria-pressed=true]', 'Company');
      await screen.shows('.result', '$722 million');
    });

    it('names the filing of each operand and opens it, and the answer stays', async () => {
      const { screen } = sitting;
      await screen.ask('What was the change in net income from 2022 to 2025?');
      for (const [figure, year] of [
        ['398', 2024],
        ['722', 2025],
      ] as const) {
        await screen.panel.locator('.figure', { hasText: new RegExp(`${figure}.*10-K FY${year}`) }).click();
        await screen.page.locator('.tab.active', { hasText: `alderwick-10k-${year}.htm.filing` }).waitFor();
        await screen.page.locator('.codelens-decoration a', { hasText: '324' }).first().waitFor();
      }
      await screen.shows('.result.answered', '$324 million');
      await sitting.photograph('company');
    });

    it('takes in a peer that is added to the folder', async () => {
      const { screen } = sitting;
      await sitting.write('bramley-10k-2024.md', PEER);
      await screen.openFile('bramley-10k-2024.md');
      await screen.shows('h1', /^Bramley/i);
      await screen.press('Peers');
      await screen.shows('h1', /^Bramley.*Alderwick/i);
      await screen.ask('Bramley vs Alderwick net margin in 2024');
      await screen.shows('.grid', /20%.*12\.4%/);
      await sitting.photograph('peers');
    });

    it('goes back to the one filing in a click', async () => {
      await sitting.screen.press('Filing');
      await sitting.screen.shows('header', /10-K · fiscal 2024 · \w+-10k-2024/);
    });
  });
}
