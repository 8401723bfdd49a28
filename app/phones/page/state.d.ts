// What the app sends: see field_state.cpp, page_state.cpp, replay_state.cpp and tournament_state.cpp.
interface Kit { words: Record<string, string>; drawings: Record<string, string> }
interface Span { text: string; name?: string; pronunciation?: string }
interface Badge { drawing: string; corner: string; number: number }
interface Piece { drawing: string; team: string; name: string; tag: string; role: string; home: string; fighter: string }
interface StandingPiece extends Piece { cleared: boolean; badges: Badge[] }
interface Place { name: string; mark: string; portal?: number; promotes?: string; bearing?: number; piece?: StandingPiece }
interface Fact { title: string; detail: string }
interface TrayRow extends Fact { pieces: Piece[] }
interface Team { team: string; name: string; tincture: string; standing: string; tray: TrayRow[]; progress?: string }

interface Card { team: string; drawing: string; role: string; name: string; square: string; pronunciation: string; pronouns: string }
interface Call {
    heading: string; cry: Span[]; brief: Span[]; aside: Span[]; salutes: Span[]; directions: Span[][];
    people: Card[]; candidates: Card[];
}
interface Clock { owner: string; purpose: string; held: boolean; stopped: boolean; remaining?: number; length?: number }
interface Posting extends Piece { square: string; where: string; whose: string; task: string; moves: string[]; yetToFight: boolean }
interface Ceremony { title: string; comesFirst: boolean; verses: Span[][] }
interface Match {
    title: string; step: number; teams: (Team & {facts: Fact[]; toMove: boolean})[]; call: Call; clock: Clock;
    before: {time: string; text: string}[]; squares: Place[]; patter: Span[][]; pieces: Posting[]; rules: string[];
    ceremony: Ceremony | null;
}

interface Frame {
    turn: number; when: string; time: string; title: string; detail: string; call: Span[]; isKey: boolean; isStarred: boolean;
    notes: string[]; fighters: string[]; squares: Place[]; teams: Team[];
}
interface Replay {
    title: string; result: string; reason: string; kit: Kit; frames: Frame[]; standing: number[][]; most: number; chances: number[];
}

interface Lettering { text: string; area: number[]; size: number; stress: string; centred: boolean }
interface Listing { heading: string; meeting: string; news: string; next?: string }
interface Entrant { place: string; name: string; record: string; remark: string }
interface Tournament {
    title: string; terms: string; summons: string[]; fields: Listing[]; order: Listing[]; places: Entrant[];
    chart: {title: string; area: number[]; boxes: {area: number[]; ground: string; lettering: Lettering[]}[]};
}
