// A later article may truly launch a product that an earlier one only mentioned. So its row is not hidden, but marked.
import type { Database } from '../store/database.ts';

/** The mark goes once a person confirms the row. */
const MARKED = `variants JOIN releases ON releases.id = release_id
  WHERE variants.product IN (SELECT product FROM exclusions) AND releases.status <> 'reviewed'`;

export const RELEASES_EXCLUDED_BEFORE = `SELECT releases.id FROM ${MARKED}`;

export function wasExcluded(database: Database, releaseId: number): boolean {
  return database.count(`${MARKED} AND release_id = ?`, releaseId) > 0;
}
