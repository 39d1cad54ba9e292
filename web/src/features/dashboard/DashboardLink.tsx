import { useEffect } from "react";
import { useNavigate, useParams } from "react-router";
import { openDashboard } from "./overlay";

/** An address for mail to link to: it opens the dashboard over Home. */
export default function DashboardLink() {
  const { tab, argument } = useParams();
  const navigate = useNavigate();
  useEffect(() => {
    openDashboard(tab, argument);
    navigate("/", { replace: true });
  }, [tab, argument, navigate]);
  return null;
}
