import type { BoardSheet, Face, RulesSheet } from "@/gen/games/script";
import { Piece } from "@/ui/Piece";
import { geometryOf } from "../boards/geometry";
import { pictureUrl } from "../cards/picture";
import { PLAIN_PAINT, paintOf, paintOfFace } from "../colours";
import { Die } from "../counters/Die";
import { useSheet } from "./useSheet";

/** A large board shows only its first cells. */
const MOST_CELLS = 130;

/** A picture made of the game's own parts: its board, or else its cards, or else dice. */
export default function Thumbnail({ id }: { id: string }) {
  const sheet = useSheet(id);
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      {sheet && <Parts sheet={sheet} />}
    </svg>
  );
}

function Parts({ sheet }: { sheet: RulesSheet }) {
  const [board] = sheet.boards;
  if (board) return <SmallBoard sheet={sheet} board={board} />;
  if (sheet.cards.length > 0) return <Fan sheet={sheet} />;
  const hasDice = sheet.counters.some(({ show }) => show === "die");
  return [5, 2, 6].map((value, nth) => (
    <g key={value} transform={`translate(${38 + nth * 42} ${nth === 1 ? 42 : 56})`}>
      {hasDice ? (
        <g transform={`rotate(${nth * 17 - 14})`}>
          <Die value={value} x={-16} y={-16} size={32} />
        </g>
      ) : (
        <Piece seat={nth} x={0} y={0} radius={16} />
      )}
    </g>
  ));
}

function Fan({ sheet }: { sheet: RulesSheet }) {
  // As many colours as there are, so that two games look unlike.
  const byColour = new Map(sheet.cards.map((face) => [face.colour, face]));
  const faces = [...new Set([...byColour.values(), ...sheet.cards])].slice(0, 4);
  return faces.map((face, nth) => (
    <g key={face.id} transform={`rotate(${(nth - (faces.length - 1) / 2) * 15} 80 170)`}>
      <SmallCard sheet={sheet} face={face} />
    </g>
  ));
}

function SmallCard({ sheet, face }: { sheet: RulesSheet; face: Face }) {
  const { background, color } = paintOfFace(sheet, face);
  const number = face.values.find(({ is_number }) => is_number)?.value;
  return (
    <svg x="60" y="16" width="40" height="56" textAnchor="middle" aria-hidden="true">
      <rect width="40" height="56" rx="4" fill="var(--ivory)" stroke="#0006" />
      <path d="M0 14V4a4 4 0 014-4h32a4 4 0 014 4v10z" fill={background} />
      <text x="20" y="9.5" fill={color} fontSize="6" fontWeight="700">
        {[...face.name].slice(0, 11).join("")}
      </text>
      <circle cx="20" cy="34" r="11" fill={background} opacity="0.3" />
      <text x="20" y="39" fill="var(--on-ivory)" fontSize="14" fontWeight="700">
        {number}
      </text>
      {face.picture && (
        <image
          href={pictureUrl(sheet, face.picture)}
          y="14"
          width="40"
          height="37"
          preserveAspectRatio="xMidYMid slice"
        />
      )}
    </svg>
  );
}

function SmallBoard({ sheet, board }: { sheet: RulesSheet; board: BoardSheet }) {
  const isNear = ({ position }: BoardSheet["cells"][number]) =>
    board.form !== "grid" || Math.max(...(position ?? [])) <= 11;
  const cells = board.cells.filter(isNear).slice(0, MOST_CELLS);
  const { sites, width, height } = geometryOf({ ...board, cells });
  const byId = new Map(sites.map((site) => [site.cell.id, site]));
  const paths = sites.flatMap(({ cell, x, y }) =>
    cell.paths.flatMap((id) => byId.get(id) ?? []).map((to) => `M${x} ${y}L${to.x} ${to.y}`),
  );
  const outline = {
    grid: "M-.46-.46h.92v.92h-.92z",
    hex: "M0-.54l.47 .27v.54L0 .54-.47.27v-.54z",
    map: "M-.34 0a.34 .34 0 10.68 0 .34 .34 0 10-.68 0",
  }[board.form];
  return (
    <svg x="10" y="9" width="140" height="82" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path d={paths.join("")} stroke="#e8d9b0" strokeWidth="0.05" />
      {sites.map(({ cell, x, y }, nth) => (
        <g key={cell.id} transform={`translate(${x} ${y})`}>
          <path d={outline} fill={(paintOf(sheet, cell.colour) ?? PLAIN_PAINT).background} />
          {(nth * nth) % 7 === 1 && (
            <Piece seat={nth % 2} x={0} y={0} radius={board.form === "map" ? 0.18 : 0.3} />
          )}
        </g>
      ))}
    </svg>
  );
}
