import type { Template } from '../../extraction/templates/template.ts';
import type { ReviewStatus } from '../api/articles.ts';
import type { Database } from './database.ts';

/** All that review can change of an article. */
export interface ArticleState {
  id: number;
  status: ReviewStatus;
  date: string | null;
  templates: Template[];
  /** The name keys of its products whose rows a person took out of the table. */
  excluded?: string[];
}

export function findState(database: Database, id: number): ArticleState | undefined {
  const sql = `SELECT id, status, nullif(date, '') AS date, templates FROM articles JOIN templates USING (id) WHERE id = ?`;
  const row = database.row<Omit<ArticleState, 'templates'> & { templates: string }>(sql, id);
  if (!row) return undefined;
  const excluded = database.column<string>('SELECT product FROM exclusions WHERE article_id = ?', id);
  return { ...row, templates: JSON.parse(row.templates) as Template[], ...(excluded.length > 0 && { excluded }) };
}
