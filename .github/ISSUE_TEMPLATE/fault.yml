name: Something went wrong
description: Tell us of a fault. Please leave out pupils' names.
body:
  - type: textarea
    attributes:
      label: What happened
      description: What did you do, what did you expect, and what did you see?
    validations:
      required: true
  - type: textarea
    attributes:
      label: The report of Check my Excel
      description: In UpDown's menu, choose Check my Excel, then Copy the report. It holds nothing from your sheets. For the play page, name your browser instead.
      render: text
