name: Self-check report
description: Tell us how the self-check went in your Foundry. A pass is as useful as a failure.
title: "Self-check on Foundry v"
body:
  - type: textarea
    id: report
    attributes:
      label: Report
      description: In the system's settings, press Test the system, run it, and paste the report. It holds nothing from your world.
      render: text
    validations:
      required: true
  - type: textarea
    id: modules
    attributes:
      label: Active modules
      description: If a check failed, does it still fail with no modules?
  - type: textarea
    id: seen
    attributes:
      label: What else you saw
      description: Anything that looked wrong, and any error in the browser's console.
