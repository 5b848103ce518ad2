// npx tsx bench/catalogue/manyReports.ts
// Stores ever more reports of one product, in the import's parcels and without analysis, and gives the CPU time.
import { PARCEL_SIZE } from '../../core/workspace/threads/queue.ts';
import { Catalogue } from '../../test/workspace/catalogue/catalogue.ts';
import { startCpuTimer } from '../cpuTime.ts';

const COMPANIES = ['青空電機', 'NTTドコモ', 'ドコモ', undefined];
const PRODUCTS = ['KAZE PHONE AZ-01X', 'Kaze Phone AZ-01X', 'AZ-01X'];

function secondsFor(count: number): number {
  const catalogue = new Catalogue();
  const cpuMs = startCpuTimer();
  for (let first = 0; first < count; first += PARCEL_SIZE) {
    catalogue.together(() => {
      for (let at = first; at < Math.min(count, first + PARCEL_SIZE); at++) {
        const report = {
          company: COMPANIES[at % COMPANIES.length],
          product: PRODUCTS[at % PRODUCTS.length],
          release_date: `4月${1 + (at % 28)}日`,
          price: `${1000 + at}円`,
        };
        catalogue.add(report, { confidence: (at * 0.618034) % 1 });
      }
    });
  }
  const seconds = cpuMs() / 1000;
  console.log(`${count} reports in rows of ${catalogue.sizes()}: ${seconds.toFixed(2)} s`);
  return seconds;
}

const [, few, many] = [2000, 5000, 20_000].map(secondsFor);
console.log(`Four times the reports take ${(many / few).toFixed(1)} times as long.`);
