const ROWS = ["001F...", "0012...", "11012F.", "F1001.."];
const INKS: Record<string, string> = { 1: "#1a55c4", 2: "#17702d" };
const SIDE = 19;

export function Thumbnail() {
  const cells = ROWS.flatMap((glyphs, row) =>
    Array.from(glyphs, (glyph, column) => ({ glyph, at: `${column * SIDE} ${row * SIDE}` })),
  );
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      <g transform="translate(14 12.5)" fontSize="13" fontWeight="800" textAnchor="middle">
        {cells.map(({ glyph, at }) => (
          <g key={at} transform={`translate(${at})`}>
            <rect width="18" height="18" rx="2" fill={/\d/.test(glyph) ? "#fffaf0" : "#dcb877"} />
            {INKS[glyph] && (
              <text x="9" y="13.5" fill={INKS[glyph]}>
                {glyph}
              </text>
            )}
            {glyph === "F" && (
              <>
                <path d="M7 3.5l7.5 3L7 9.5z" fill="#d42a1c" />
                <path d="M7 3.5v11M4.5 14.5h6" stroke="#21150c" strokeWidth="1.4" />
              </>
            )}
          </g>
        ))}
      </g>
    </svg>
  );
}
