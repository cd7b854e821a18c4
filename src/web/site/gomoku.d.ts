// The module that Emscripten makes of src/programs/web.cpp, as far as the page uses it.

/** See include/gomoku/web/tab.hpp. */
export interface Tab {
  step(): number;
  press(key: string, control: boolean, shift: boolean, isRepeat: boolean): boolean;
  cancelTouch(): void;
  followStorage(mayBeCleared: boolean): void;
  choose(id: string): void;
  chooseCell(id: string, index: number): void;
  setText(id: string, text: string): void;
  paste(text: string): void;
  admits(name: string, bytes: number): boolean;
  drop(file: string): void;
  followLink(game: string): void;
  followInvitation(link: string): void;
  followSet(link: string): void;
  setFullScreen(isOn: boolean): void;
  reopenFonts(): void;
  flush(): void;
  wouldLoseWork(): boolean;
  reportUnreadable(name: string): void;
  reportNoStorage(): void;
  reportFullStorage(): void;
}

export interface FileSystem {
  analyzePath(path: string): { exists: boolean };
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  rename(from: string, to: string): void;
  stat(path: string): { mtime: Date };
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  writeFile(path: string, bytes: Uint8Array | string): void;
}

export interface Program {
  FS: FileSystem;
  Tab: new (address: string) => Tab;
  serve(make: number, isNew: boolean, question: Uint8Array, tell: (interim: Uint8Array) => void): Uint8Array;
  bench(depth: number): string;
}

export default function start(parts: object): Promise<Program>;
