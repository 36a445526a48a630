"""What happens next: format, dispatcher, forecast and timetable (all pure), and the clock."""
