"""Who is on a club and what he does there, inferred from how it has used its players lately."""
