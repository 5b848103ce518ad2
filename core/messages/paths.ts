import type { AtPath, MessageTable } from './message.ts';

export const PATH_MESSAGES = {
  'path-not-found': ({ path }: AtPath) => [
    `${path} が見つかりません。名前と場所を確かめてください。`,
    `${path} was not found. Check its name and place.`,
  ],
  'one-path-only': ['1つだけ選んでください。', 'Choose only one.'],
  'folder-not-found': ({ path }: AtPath) => [
    `フォルダー ${path} がありません。作成するか、別のフォルダーを選んでください。`,
    `The folder ${path} does not exist. Create it, or choose another.`,
  ],
  'not-a-file': ({ path }: AtPath) => [
    `${path} はファイルではありません。ファイルの名前を指定してください。`,
    `${path} is a folder or a device. Give the name of a file.`,
  ],
  'path-is-workspace': ({ path }: AtPath) => [
    `${path} はワークスペースのファイルなので、上書きできません。別の名前を付けてください。`,
    `${path} is a workspace or a part of one, and would be lost. Choose another name.`,
  ],
  'path-is-input': ({ path }: AtPath) => [
    `${path} は読み込み元のファイルなので、上書きできません。別の名前かフォルダーを選んでください。`,
    `${path} is also an input, and would be lost. Choose another name or folder for the output.`,
  ],
  'disk-full': ({ path }: AtPath) => [
    `ディスクに空きがなく、${path} に保存できません。保存済みの内容は無事です。空きを作るか、別のディスクを選んでください。`,
    `There is no room to write ${path}. Earlier work is safe. Free some space, or choose another disk.`,
  ],
  'file-in-use': ({ path }: AtPath) => [
    `${path} を Excel などほかのアプリが開いています。閉じてからやり直してください。`,
    `${path} is open in another program, such as Excel. Close it and try again.`,
  ],
  'read-only': ({ path }: AtPath) => [
    `${path} には書き込めません。別の名前かフォルダーを選んでください。`,
    `${path} cannot be written. Choose another name or folder.`,
  ],
} satisfies MessageTable;
