staff-title = <b>Staff</b>
staff-row = { $name } · { $role ->
    [organiser] organiser
   *[referee] referee
}
button-invite-referee = Invite a referee
button-invite-organiser = Invite an organiser
staff-invitation =
    Send this to one person. Whoever opens it first, by { $until }, becomes { $role ->
        [organiser] an organiser
       *[referee] a referee
    }:
    { $link }
button-dismiss = Remove { $name }
staff-dismiss-confirm = Remove <b>{ $name }</b> from the staff? What they entered stays.
button-remove = Yes, remove
staff-dismissed = { $name } is no longer on the staff.
staff-you-were-removed = An organiser has removed you from the staff.

staff-command-staff = Invite or remove referees and organisers
