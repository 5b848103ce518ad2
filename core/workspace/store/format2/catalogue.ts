import { rebuildCatalogue } from '../../catalogue/rebuild.ts';
import type { Database } from '../database.ts';

const LISTED = `id INTEGER PRIMARY KEY,
  article_id INTEGER NOT NULL, status TEXT NOT NULL, confidence REAL NOT NULL, article_date TEXT,
  company TEXT, product TEXT NOT NULL, category TEXT, category_confidence REAL,
  release_from TEXT, release_to TEXT, period TEXT, release_order TEXT, announce_order TEXT, yen REAL,
  slots INTEGER NOT NULL, checked INTEGER NOT NULL`;

const TABLES = `
DROP TABLE reports;
DROP TABLE releases;
CREATE TABLE reports (
  ${LISTED}, release_id INTEGER, variant INTEGER NOT NULL, batch INTEGER NOT NULL, confirmed INTEGER NOT NULL,
  search TEXT NOT NULL, bounds TEXT NOT NULL
);
CREATE INDEX reports_by_release ON reports (release_id);
CREATE INDEX reports_by_variant ON reports (variant);
CREATE INDEX reports_by_company ON reports (company, article_id);
CREATE INDEX reports_by_category ON reports (category);
CREATE TABLE releases (
  ${LISTED}, reports INTEGER NOT NULL, first_batch INTEGER NOT NULL, last_batch INTEGER NOT NULL,
  companies TEXT NOT NULL, conflicts TEXT NOT NULL, search TEXT NOT NULL,
  best_report INTEGER NOT NULL, category_report INTEGER NOT NULL, sources TEXT NOT NULL, decisive TEXT NOT NULL
);

CREATE TABLE variants (
  id INTEGER PRIMARY KEY, product TEXT NOT NULL, scope TEXT NOT NULL, company_key TEXT NOT NULL, wording TEXT NOT NULL,
  company TEXT, reports INTEGER NOT NULL, release_id INTEGER, UNIQUE (product, scope, company_key, wording)
);
CREATE INDEX variants_by_release ON variants (release_id);
CREATE INDEX variants_by_company ON variants (company, release_id, reports);
CREATE INDEX variants_by_company_key ON variants (company_key);
CREATE TABLE variant_keys (key TEXT NOT NULL, variant INTEGER NOT NULL, PRIMARY KEY (key, variant)) WITHOUT ROWID;
CREATE INDEX variant_keys_by_variant ON variant_keys (variant);
CREATE TABLE variant_links (
  variant INTEGER NOT NULL, other INTEGER NOT NULL, likeness TEXT NOT NULL, PRIMARY KEY (variant, other)
) WITHOUT ROWID;

CREATE INDEX groupings_by_family ON groupings (family);
CREATE TABLE distinctions (
  product TEXT NOT NULL, scope TEXT NOT NULL, other_product TEXT NOT NULL, other_scope TEXT NOT NULL,
  PRIMARY KEY (product, scope, other_product, other_scope)
) WITHOUT ROWID;
CREATE TABLE memos (
  product TEXT NOT NULL, scope TEXT NOT NULL, text TEXT NOT NULL, folded TEXT NOT NULL, PRIMARY KEY (product, scope)
) WITHOUT ROWID;
CREATE TABLE exclusions (
  article_id INTEGER NOT NULL REFERENCES articles ON DELETE CASCADE, product TEXT NOT NULL,
  PRIMARY KEY (article_id, product)
) WITHOUT ROWID;
CREATE INDEX exclusions_by_product ON exclusions (product);
CREATE TABLE views (name TEXT NOT NULL UNIQUE, query TEXT NOT NULL);
`;

/** Reports and releases follow from the templates, aliases and groupings, which stay as they are. */
export function catalogue(database: Database): void {
  const stored = database.rows<{ id: number; release_id: number }>('SELECT id, release_id FROM reports');
  database.sqlite.exec(TABLES);
  rebuildCatalogue(database, new Map(stored.map(({ id, release_id }) => [id, release_id])));
}
