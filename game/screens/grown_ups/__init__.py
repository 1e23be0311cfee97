"""What teachers and parents do, and the gate before it."""
