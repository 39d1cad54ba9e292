/** The pips of each face, as places in a grid of three by three. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

interface Props {
  /** 0 is a blank face. */
  value: number;
  x?: number;
  y?: number;
  size?: number | string;
}

export function Die({ value, size = "100%", ...place }: Props) {
  const pips = PIPS[value];
  return (
    <svg viewBox="0 0 12 12" width={size} height={size} aria-hidden="true" {...place}>
      <rect width="12" height="12" rx="2.4" fill="var(--ivory)" opacity={value === 0 ? 0.25 : 1} />
      <g fill="var(--on-ivory)">
        {[...(pips ?? "")].map(Number).map((pip) => (
          <circle key={pip} cx={3 + (pip % 3) * 3} cy={3 + Math.floor(pip / 3) * 3} r="1.1" />
        ))}
        {pips === undefined && (
          <text x="6" y="8.2" fontSize="6" fontWeight="700" textAnchor="middle">
            {value}
          </text>
        )}
      </g>
    </svg>
  );
}
